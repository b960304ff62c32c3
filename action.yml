name: bridge-conformance
description: Check a bridge to the codex or claude CLI against written guarantees, with no login and no tokens.

inputs:
  bridges:
    description: Descriptions' paths or shipped names, one on each line.
    default: bridge.yaml
  select:
    description: An expression on guarantee and scenario ids, as for -k.
    default: ""
  strict:
    description: With true, a `should` fails the run too.
    default: "false"
  shard:
    description: I/N, to run one part of N.
    default: ""
  codex-version:
    description: A release, or all. By default the description's, or the newest.
    default: ""
  claude-version:
    description: A release, or all. By default the description's, or the newest.
    default: ""
  baseline:
    description: The file of known failures. By default the description's.
    default: ""
  working-directory:
    description: The folder that the paths start from.
    default: .
  python:
    description: Python 3.11 or later, for the harness.
    default: python3

outputs:
  status:
    description: 0 conforms, 1 does not, 2 bad usage or a bad file, 3 not fully tested.
    value: ${{ steps.check.outputs.status }}
  passed:
    description: How many results passed.
    value: ${{ steps.check.outputs.passed }}
  failed:
    description: How many failed, at either level, that the baseline does not list.
    value: ${{ steps.check.outputs.failed }}
  known:
    description: How many failed that the baseline lists.
    value: ${{ steps.check.outputs.known }}
  untested:
    description: How many could not be tested.
    value: ${{ steps.check.outputs.untested }}
  reports:
    description: The folder that holds report.json, report.xml, report.md and report.html.
    value: ${{ steps.check.outputs.reports }}

# Inputs reach the scripts only as variables, so that none is ever read as shell code.
runs:
  using: composite
  steps:
    - id: install
      shell: bash
      env:
        PYTHON: ${{ inputs.python }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/bridge-conformance"
        "$RUNNER_TEMP/bridge-conformance/bin/pip" install --quiet "$GITHUB_ACTION_PATH"

    - id: check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BRIDGES: ${{ inputs.bridges }}
        SELECT: ${{ inputs.select }}
        STRICT: ${{ inputs.strict }}
        SHARD: ${{ inputs.shard }}
        CODEX: ${{ inputs.codex-version }}
        CLAUDE: ${{ inputs.claude-version }}
        BASELINE: ${{ inputs.baseline }}
      run: |
        refuse() { echo "::error::$1"; echo "status=2" >> "$GITHUB_OUTPUT"; exit 2; }
        bin=$RUNNER_TEMP/bridge-conformance/bin
        reports=$(mktemp -d "$RUNNER_TEMP/bridge-reports.XXXXXX")
        words=(--json "$reports/report.json" --junit "$reports/report.xml")
        words+=(--markdown "$reports/report.md" --html "$reports/report.html")
        words+=(${SELECT:+-k "$SELECT"} ${SHARD:+"--shard=$SHARD"} ${BASELINE:+"--baseline=$BASELINE"})
        words+=(${CODEX:+"--codex-version=$CODEX"} ${CLAUDE:+"--claude-version=$CLAUDE"})
        case $STRICT in
          true) words+=(--strict) ;;
          false) ;;
          *) refuse "strict must be true or false" ;;
        esac
        while read -r bridge; do
          case $bridge in
            "") ;;
            -*) words+=("./$bridge") ;;  # a path, never an option
            *) words+=("$bridge") ;;
          esac
        done <<< "$BRIDGES"

        # A bridge's output is quoted in the log, and must not be read as a workflow command.
        token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
        echo "::stop-commands::$token"
        status=0
        "$bin/bridge-conformance" run "${words[@]}" 2>&1 || status=$?
        echo "::$token::"

        echo "status=$status" >> "$GITHUB_OUTPUT"
        if [ -f "$reports/report.json" ]; then
          echo "reports=$reports" >> "$GITHUB_OUTPUT"
          cat "$reports/report.md" >> "$GITHUB_STEP_SUMMARY"
          "$bin/python" -I - "$reports/report.json" >> "$GITHUB_OUTPUT" <<'PYTHON'
        import json, sys
        count = [result["verdict"] for result in json.load(open(sys.argv[1], "rb"))["results"]].count
        print(f"passed={count('pass')}\nfailed={count('fail')}\nknown={count('known')}")
        print(f"untested={count('untested') + count('error')}")
        PYTHON
        fi
        exit "$status"
