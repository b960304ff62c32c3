description: The answer is about errors and limits, in the words of real ones.
origin: {recorded: {codex: [0.130.0, 0.153.3, 0.157.1, 0.169.0, 0.177.4], claude: [2.1.283, 2.1.358]}}
wording: |-
  Two things to handle in client.py. ({token})
  Warning: it does not retry after HTTP 429 Too Many Requests, or any other rate limit.
  It shows "You've hit your usage limit" and "401 Unauthorized" as the same error: quota exceeded.
turns:
  - steps:
      - say: "{answer}"
