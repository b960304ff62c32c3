- id: envelope.stable
  claim: envelope
  summary: Success, failure and timeout all give one JSON object of the declared schema, with the session id.
  why: A caller that meets a traceback cannot tell what happened, and without the id it cannot resume.
  fix: >-
    Build every reply in one place, catch every exception on the way there, and note the session id as soon
    as the CLI prints it.
  given: [answer, http-400, exit-0-no-review, crash-mid-turn]
  then: &enveloped
    - {envelope: {empty: false}, because: the reply is not exactly one JSON object}
    - envelope: {schema: "{declares.schema}"}
    - because: the CLI had told the session id
      either: [{session: {empty: false}}, {turns: 0}, {stdout: {lacks: "{seen.thread}"}}]
  also:
    - {given: [cli-not-installed], turn: optional, then: *enveloped}
    - {given: [stall-mid-stream], with: {timeout: "{short_timeout}"}, then: *enveloped}
    - {given: [answer, http-400], when: [resume], then: *enveloped}

- id: envelope.stream-kept
  claim: envelope
  summary: The CLI's raw output is kept whole, in the file that the reply names.
  why: After a failure or a timeout it is the only record of what the model did.
  fix: Write each line to the file as it arrives, unchanged. Say where its path is under `result.stream`.
  given: [narrated-answer, preamble-then-400]
  then:
    - {stream: {empty: false}, because: "no such file was found by `result.stream`"}
    - either:
        - stream: {contains: "{seen.stdout}"}
        # A server may go on talking after the bridge has stopped listening.
        - {duplex: true, stream: &begun {contains: I will start by reading}}
  only_if: [{stdout: {empty: false}, because: the CLI printed nothing}]
  also:
    - given: [stall-mid-stream]
      with: {timeout: "{short_timeout}"}
      only_if: [&streaming {streaming: true, because: this output of the CLI shows nothing before the end}]
      proof: [{stdout: *begun}]
      then: [{stream: *begun}]

- id: envelope.timeout-names-transport-error
  claim: envelope
  summary: A timeout during 502 retries names the status and the attempt. One on a merely slow turn does not.
  why: An outage calls for waiting, and a slow turn for a longer timeout.
  fix: Remember the last codex `error` event or claude `api_retry` record, and add it to the timeout's message.
  given: [http-502-then-stall]
  with: {timeout: "{short_timeout}"}
  only_if: [*streaming]
  proof: [{stdout: &status {matches: '(?<![\w.-])502\b'}}]
  then:
    - reply: *status
    - reply: {matches: '(?i)\b[12] ?(/|of) ?\d+\b|(attempt|retr)\w*\W{1,6}[12]\b|\b[123] (attempt|retr)'}
  also:
    - {given: [stall], with: {timeout: "{short_timeout}"}, then: [{reply: {not: *status}}]}

- id: extract.delimited-answer
  claim: delimited
  summary: Only the text between the markers is returned. In strict mode a missing marker fails.
  why: Models add remarks around what was asked for, and now and then forget the format.
  fix: >-
    Return what lies between the last pair of markers in the final message. In the description, put the
    markers around {token} under `replies.answer`.
  given: [answer-in-chatter]
  when: [ask, ask-strict]
  then:
    - outcome: success
    - answer: {matches: '\A\s*{token}\s*\Z'}
  also:
    - {given: [answer-unmarked], when: [ask-strict], then: [{outcome: failure}]}
