- fault: passes on its whole environment
  fails:
    - env.api-key-withheld[answer/ask/codex]
    - env.api-key-withheld[answer/ask/claude]
    - env.secrets-withheld[answer/ask/codex]
  description: {claims: [subscription, env-isolation]}
