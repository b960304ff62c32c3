description: The answer holds U+2028 and U+2029, which the CLI leaves raw inside its JSON.
origin:
  recorded:
    claude: [2.1.283]
turns:
- steps:
  - say: '{answer} one       two       three'

# A call like one of these is replayed from its tape. Any other call plays the steps above,
# and so does a turn whose steps you have edited.
calls:
- cli: claude
  version: 2.1.283
  tape:
  - argv: [-p, '{prompt}', --output-format, stream-json, --verbose]
    turn: 1
    checksum: 38d1b0ed
  - wait: 58.1
    stdout: |
      {"type":"system","subtype":"init","cwd":"{workspace}","session_id":"dfe5a023-6721-4c52-a9ee-1587aeedb289","tools":["Task","Bash","CronCreate","CronDelete","CronList","Edit","EnterWorktree","ExitWorktree","ListAgents","NotebookEdit","Read","ReportFindings","ScheduleWakeup","SendMessage","Skill","TaskStop","WebFetch","WebSearch","Workflow","Write"],"mcp_servers":[],"model":"claude-opus-5-5[1m]","permissionMode":"default","slash_commands":["deep-research","dataviz","update-config","verify","debug","code-review","simplify","batch","fewer-permission-prompts","doctor","loop","claude-api","workflow-authoring","run","run-skill-generator","agents","auto-mode-setup","autocompact","clear","color","compact","config","output-style","context","effort","fast","focus","heapdump","init","mcp","model","__remote-workflow","workflow-launch-exec","reload-plugins","reload-skills","rename","security-review","usage","insights","recap","goal","list-agents","team-onboarding"],"terminal_slash_commands":["doctor","color","focus","reload-plugins"],"apiKeySource":"/login managed key","claude_code_version":"2.1.283","output_style":"default","agents":["claude","Explore","general-purpose","Plan","statusline-setup"],"skills":["deep-research","dataviz","update-config","verify","debug","code-review","simplify","batch","fewer-permission-prompts","doctor","loop","claude-api","workflow-authoring","run","run-skill-generator"],"plugins":[{"name":"agents-md","path":"builtin","source":"agents-md@builtin"}],"capabilities":["interrupt_receipt_v1","interrupt_cancel_queued_v1","msg_lifecycle_v1","mcp_read_resource_v1","mcp_tool_ui_meta_v1"],"analytics_disabled":true,"product_feedback_disabled":true,"uuid":"44800b3e-4937-4a8a-8302-b80aa54a7813","memory_paths":{"auto":"{home}/.claude/projects/{workspace_slug}/memory/"},"messaging_socket_path":"{home}/tmp/cc-socks/2379.sock","fast_mode_state":"off","fast_mode_disabled_reason":"sdk_opt_in_required","per_turn_effort_active":true,"view_mode":"default"}
  - wait: 7.05
    stdout: |
      {"type":"assistant","message":{"id":"msg_6e42175060914bfc951dc627dde043a9","type":"message","role":"assistant","model":"claude-opus-5-5","content":[{"type":"text","text":"{answer} one       two       three"}],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":100,"output_tokens":1},"context_management":null},"parent_tool_use_id":null,"session_id":"dfe5a023-6721-4c52-a9ee-1587aeedb289","uuid":"7319a935-da23-4831-ac3c-bf9f772b6330","timestamp":"2027-01-04T05:21:19.112Z"}
  - wait: 0.14
    stdout: |
      {"duration_api_ms":4382,"stop_reason":"end_turn","session_id":"dfe5a023-6721-4c52-a9ee-1587aeedb289","total_cost_usd":0.0008,"usage":{"input_tokens":100,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":20,"output_tokens_details":{"thinking_tokens":0},"server_tool_use":{"web_search_requests":0,"web_fetch_requests":0},"service_tier":"standard","cache_creation":{"ephemeral_1h_input_tokens":0,"ephemeral_5m_input_tokens":0},"inference_geo":"","iterations":[],"speed":"standard"},"modelUsage":{"claude-opus-5-5[1m]":{"inputTokens":100,"outputTokens":20,"cacheReadInputTokens":0,"cacheCreationInputTokens":0,"webSearchRequests":0,"costUSD":0.0008,"contextWindow":1000000,"maxOutputTokens":128000,"thinkingTokens":0,"canonicalModel":"claude-opus-5-5","provider":"firstParty","costBasis":"list"}},"permission_denials":[],"terminal_reason":"completed","fast_mode_state":"off","fast_mode_disabled_reason":"sdk_opt_in_required","subagent_stats":{"spawned":0,"requested":{"background":0,"foreground":0,"unset":0},"started_in_background":0,"max_depth":0,"spawned_by_subagents":0,"completed":0,"failed":0,"killed":{"parent":0,"user":0,"system":0},"refused":{"depth_limit":0,"concurrency_limit":0,"budget":0},"by_type":{}},"is_error":false,"num_turns":1,"subtype":"success","api_error_status":null,"result":"{answer} one       two       three","ttft_ms":16594,"type":"result","duration_ms":16883,"uuid":"f110f604-6d69-4797-849f-63f73fc0e4d9","ttft_stream_ms":16593,"time_to_request_ms":13164,"first_content_frame_ms":16594,"queued_turn_count":0,"result_index":0}
  - wait: 1.52
    exit: 0
