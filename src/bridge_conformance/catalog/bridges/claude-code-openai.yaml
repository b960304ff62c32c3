name: claude-code-openai
about: An OpenAI-style HTTP server on claude's control protocol.
install: uv tool install claude-code-openai==0.1.1
cli: claude
http: [claudegate, serve]
env:
  CLAUDEGATE_PORT: "{port}"
  CLAUDEGATE_CLI_PATH: "{fake.claude}"
  CLAUDEGATE_REQUEST_TIMEOUT_S: "{timeout}"
models: {claude: haiku}
operations:
  ask:
    path: /v1/chat/completions
    args: {model: "{model}", messages: [{role: user, content: "{prompt}"}]}
result:
  answer: {json: choices.0.message.content}
