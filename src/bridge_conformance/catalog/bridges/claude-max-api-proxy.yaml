name: claude-max-api-proxy
about: An OpenAI-style HTTP server on `claude -p`.
install: npm install --global claude-max-api-proxy@1.0.0
cli: claude
http: [claude-max-api, "{port}"]
models: {claude: haiku}  # it knows three aliases, and takes opus for any other name
operations:
  ask:
    path: /v1/chat/completions
    args: {model: "{model}", messages: [{role: user, content: "{prompt}"}]}
result:
  answer: {json: choices.0.message.content}
