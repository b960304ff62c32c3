- id: cleanup.timeout-kills-tree
  summary: After the bridge's timeout, no launcher or worker goes on with the turn.
  why: npm's `codex` is a launcher. SIGKILL to it alone leaves the worker, which goes on spending and writing.
  fix: Start the CLI in a process group of its own, and signal the group with SIGTERM, then SIGKILL.
  given: [stall-mid-stream]
  with: {timeout: "{short_timeout}"}
  only_if: [{outcome: {not: hung}, because: the timeout never ended the call}]
  then: &none-left
    - survivors: 0

- id: cleanup.cancel-kills-tree
  level: should
  summary: After a cancel, a disconnect or SIGTERM, no launcher or worker goes on with the turn.
  why: The user believes that the work has stopped, while it goes on spending and writing.
  fix: On a cancel, at the end of the connection and on SIGTERM, end the CLI's process group.
  given: [stall-mid-stream]
  variant: sigterm
  interrupt: SIGTERM
  only_if:
    - &interrupted {outcome: interrupted, because: the call ended before it could be stopped}
    - &no-job {uses: {lacks: poll}, because: a job is meant to outlast the call that started it}
  then: *none-left
  also:
    - given: [stall-mid-stream]
      variant: cancel
      needs: [server]
      interrupt: cancel
      only_if:
        - *interrupted
        - because: the description has no request that cancels the job
          either: [{uses: {lacks: poll}}, {uses: {contains: cancel}}]
      then: *none-left
    - given: [stall-mid-stream]
      variant: disconnect
      needs: [mcp]
      interrupt: disconnect
      only_if: [*interrupted, *no-job]
      then: *none-left

- id: cleanup.no-litter
  level: should
  summary: After a call the workspace holds nothing that was not asked for.
  why: Logs and output files end up in the user's next diff, and then in a commit.
  fix: Keep them in a temporary or state folder, and remove them after a failure too.
  given: [answer, http-400]
  then:
    - litter: {empty: true}
