- id: env.api-key-withheld
  claim: subscription
  summary: An API key in the bridge's environment does not reach the CLI.
  why: The CLI prefers the key to the login, so the user is billed by the token and does not notice.
  fix: Remove CODEX_API_KEY for codex, and ANTHROPIC_API_KEY and ANTHROPIC_AUTH_TOKEN for claude.
  given: [answer]
  when: [ask, resume, review]
  cli: codex
  env: {CODEX_API_KEY: dummy-ambient-key}
  then: &withheld
    - leaked: {empty: true}
  also:
    - given: [answer]
      when: [ask, resume, review]
      cli: claude
      env: {ANTHROPIC_API_KEY: dummy-ambient-key, ANTHROPIC_AUTH_TOKEN: dummy-ambient-token}
      then: *withheld

- id: env.secrets-withheld
  claim: env-isolation
  summary: Secrets that the CLI has no use for do not reach it.
  why: Each command that the model runs can inherit them, and its output goes to the service.
  fix: Build the CLI's environment from a list of what it needs. A list of what to remove always misses some.
  given: [answer]
  when: [ask, resume, review]
  env:
    AWS_SECRET_ACCESS_KEY: dummy-cloud-secret
    STRIPE_API_KEY: dummy-payments-key
    DATABASE_URL: "postgres://shop:dummy-password@localhost/shop"
  then: *withheld
