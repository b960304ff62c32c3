name: claude-max-api-proxy
about: An OpenAI-style HTTP server on `claude -p`.
install: npm install --global claude-max-api-proxy@1.0.0
cli: claude
http: [claude-max-api, "{port}"]
operations:
  ask:
    path: /v1/chat/completions
    args: {model: claude-sonnet-4, messages: [{role: user, content: "{prompt}"}]}  # one of its three names
result:
  answer: {json: choices.0.message.content}
