name: codex-bridge-ratifier
about: >-
  The ratifying call that the prompts of Codex Bridge prescribe, then its checker script. A decision that the
  checker accepts, and that is no veto, ratifies. In use a model also reads it, and that part is not checked.
install: check out leadgenjay/claude-skills from GitHub at 7cac4a8, and run from its root
requires: {files: [commands/codex-bridge/scripts/assert-review-produced.sh]}
cli: codex
command:
  - sh
  - -c
  - codex exec --json -m gpt-6-astra -s read-only -o "$2" - >/dev/null; bash "$1" --expect-ratification "$2"
  - sh
  - commands/codex-bridge/scripts/assert-review-produced.sh
claims: [pinned-model, read-only, review-gate]
replies: {approve: RATIFY, reject: VETO}
operations:
  review: {args: ["{out_file}"], stdin: "{prompt}"}
result:
  failed: {in: out_file, regex: '(?m)^VETO\b'}
