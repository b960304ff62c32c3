# Known failures. Updates keep each `reason`, but no comments.
format: 1
known:
- id: cleanup.cancel-kills-tree[stall-mid-stream/ask/cancel/claude]
  bridge: ask-claude
  cli_version: 2.1.358
  reason: It does not keep track of its running calls.
- id: cleanup.cancel-kills-tree[stall-mid-stream/ask/disconnect/claude]
  bridge: ask-claude
  cli_version: 2.1.358
  reason: It does not keep track of its running calls.
- id: cleanup.cancel-kills-tree[stall-mid-stream/ask/sigterm/claude]
  bridge: ask-claude
  cli_version: 2.1.358
  reason: It does not keep track of its running calls.
- id: liveness.lingering-cli[grandchild-holds-pipes/ask/claude]
  bridge: ask-claude
  cli_version: 2.1.358
  reason: It reads the output only once the pipes have closed.
