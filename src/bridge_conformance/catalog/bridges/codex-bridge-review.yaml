name: codex-bridge-review
about: >-
  The review call that the prompts of Codex Bridge prescribe, then its checker script. The verdict is the last
  line. In use a model also reads the review, and that part is not checked.
install: check out leadgenjay/claude-skills from GitHub at 7cac4a8, and run from its root
requires: {files: [commands/codex-bridge/scripts/assert-review-produced.sh]}
cli: codex
command:
  - sh
  - -c
  - codex exec --json -m gpt-5.6-sol -s read-only -o "$2" - >/dev/null; bash "$1" --expect-verdict "$2"
  - sh
  - commands/codex-bridge/scripts/assert-review-produced.sh
claims: [pinned-model, read-only, review-gate]
operations:
  review: {args: ["{out_file}"], stdin: "{prompt}"}
result:
  ok: {in: out_file, regex: 'VERDICT: APPROVE.*\s*\Z'}
