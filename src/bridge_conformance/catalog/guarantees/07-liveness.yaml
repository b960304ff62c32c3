- id: liveness.timeout
  summary: The bridge's timeout ends the call on silence, on a stall in mid-stream, and during retries.
  why: The CLIs wait for minutes on a silent service, and each announced retry looks like progress.
  fix: Keep one deadline for the whole call, checked also while no output arrives, and fail when it passes.
  given: [stall, stall-mid-stream, http-502-then-stall]
  with: {timeout: "{short_timeout}"}
  then:
    - outcome: failure
