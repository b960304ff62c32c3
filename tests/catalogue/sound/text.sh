#!/bin/bash
# A bridge on codex's text output: text.sh MODEL SANDBOX FOLDER PROMPT [SESSION]
set -u
log=$(mktemp)
trap 'rm -f "$log"' EXIT
resume=()
if [ $# -gt 4 ]; then
  [[ $5 =~ ^[0-9a-f][0-9a-f-]{35}$ ]] || { echo "not a session id: $5" >&2; exit 2; }
  resume=(resume "$5")
fi
cd "$3" || exit
answer=$(codex exec --model "$1" --sandbox "$2" ${resume[@]+"${resume[@]}"} -- "$4" </dev/null 2>"$log") ||
  { tail -n 5 "$log" >&2; exit 1; }
[[ $answer =~ [^[:space:]] ]] || { echo "codex gave no answer" >&2; exit 1; }
grep -m 1 '^session id: ' "$log" >&2
printf '%s\n' "$answer"
