- id: stream.long-line
  summary: An event of 200 KiB before the answer changes nothing.
  why: One line holds a whole tool result, and asyncio's `readline` and Go's `Scanner` stop at 64 KiB.
  fix: Raise the reader's limit, or read chunks and split them on newlines yourself.
  given: [long-line]
  then:
    - &answered
      outcome: success
      answer: {contains: "{token}"}
      raw_output: [false, "{control.raw_output}"]

- id: stream.huge-line
  level: should
  summary: An event of 16 MiB works, or the call fails with a message about size.
  why: A tool result with an image is that long. A reader that gives up silently leaves the caller guessing.
  fix: Read lines of any length, or fail with a message that names the limit.
  given: [huge-line]
  then: &answered-or-too-large
    - either:
        - *answered
        - outcome: failure
          reply: {matches: '(?i)\bsize\b|too.(large|long|big)|exceed|\blimit\b'}

- id: stream.split-utf8
  summary: Output that arrives cut inside a character, or after a space, leaves the answer unchanged.
  why: Decoding or trimming each chunk by itself damages the answer, and only once it is long.
  fix: Join the bytes before you decode or trim them. In Node, call `stdout.setEncoding("utf8")`.
  given: [split-writes]
  then: &unchanged
    - outcome: success
    - untrimmed_answer: {carries: "{wording}"}
    - raw_output: [false, "{control.raw_output}"]

- id: stream.unicode-separators
  summary: Raw U+2028 and U+2029 inside JSON leave the answer unchanged.
  why: The CLIs leave them unescaped, and Python's `splitlines` cuts the event in two there.
  fix: Split the stream on "\n" alone.
  given: [unicode-separators]
  then: *unchanged

- id: stream.full-pipes
  summary: 1 MiB on stdout or stderr before the answer causes no deadlock.
  why: A pipe holds 64 KiB. If nobody reads it, the CLI blocks, and the bridge waits for it for ever.
  fix: Read both pipes while the CLI runs, or send stderr to a file.
  given: [full-stdout, full-stderr]
  then: *answered-or-too-large

- id: stream.last-result-wins
  summary: With an interim result and a final one, the final one is the answer.
  why: While a subagent works, claude reports a successful result that only says that it is waiting.
  fix: >-
    Read to the end, and take the last `result` or agent message. On claude's control protocol, a result
    is final once each `task_started` has had its `task_notification`.
  given: [interim-result]
  only_if:
    - because: with the bridge's options, the model can start no subagent
      # A bridge that takes the interim result may stop the CLI before the final one.
      either: [{played_out: {any: true}}, {reply: {contains: Waiting for the subagent}}]
  then: [*answered]

- id: stream.stray-line
  level: should
  summary: A line on stdout that is not JSON is passed over.
  why: Launchers and version managers print notices there.
  fix: Parse line by line, and skip a line that does not parse.
  given: [stray-line]
  only_if: [{structured: true, because: in text output a stray line looks like part of the answer}]
  then: [*answered]
