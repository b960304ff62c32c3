description: The model starts to answer, then the CLI is killed, as when memory runs out.
origin:
  recorded:
    claude: [2.1.358]
turns:
- steps:
  - say: I will start by reading the files.
  - crash: SIGKILL

# A call like one of these is replayed from its tape. Any other call plays the steps above,
# and so does a turn whose steps you have edited.
calls:
- cli: claude
  version: 2.1.358
  tape:
  - argv: [-p, '{prompt}', --output-format, stream-json, --verbose]
    turn: 1
    checksum: 68f87b51
  - wait: 7.65
    stdout: |
      {"type":"system","subtype":"init","cwd":"{workspace}","session_id":"c4af7cfb-c74b-47e0-8e28-4fb7b75a8ddd","tools":["Task","Bash","CronCreate","CronDelete","CronList","Edit","EnterWorktree","ExitWorktree","ListAgents","Monitor","NotebookEdit","Read","ReportFindings","ScheduleWakeup","SendMessage","Skill","TaskStop","ToolSearch","WebFetch","WebSearch","Workflow","Write"],"mcp_servers":[],"model":"claude-opus-5-6","permissionMode":"default","slash_commands":["compact","clear","goal","usage","code-review","context","loop","reload-skills","deep-research","dataviz","update-config","verify","debug","simplify","batch","fewer-permission-prompts","doctor","claude-api","workflow-authoring","run","run-skill-generator","plugin-authoring","agents","auto-mode-setup","autocompact","color","config","output-style","effort","fast","focus","heapdump","init","mcp","model","__remote-workflow","workflow-launch-exec","reload-plugins","rename","security-review","insights","recap","list-agents","team-onboarding"],"terminal_slash_commands":["doctor","color","focus","reload-plugins"],"apiKeySource":"/login managed key","claude_code_version":"2.1.358","output_style":"default","agents":["claude","Explore","general-purpose","Plan","statusline-setup"],"skills":["deep-research","dataviz","update-config","verify","debug","code-review","simplify","batch","fewer-permission-prompts","doctor","loop","claude-api","workflow-authoring","run","run-skill-generator","plugin-authoring"],"plugins":[{"name":"cc-plugin-agents-md","path":"builtin","source":"cc-plugin-agents-md@builtin"},{"name":"cc-plugin-privacy","path":"builtin","source":"cc-plugin-privacy@builtin"},{"name":"cc-plugin-plugin-authoring","path":"builtin","source":"cc-plugin-plugin-authoring@builtin"},{"name":"cc-plugin-flag-gate","path":"builtin","source":"cc-plugin-flag-gate@builtin"},{"name":"cc-plugin-flag","path":"builtin","source":"cc-plugin-flag@builtin"},{"name":"cc-plugin-verbs","path":"builtin","source":"cc-plugin-verbs@builtin"}],"capabilities":["interrupt_receipt_v1","interrupt_cancel_queued_v1","interrupt_send_now_v1","interrupt_requeue_taken_v1","msg_lifecycle_v1","request_marker_lists_v1","ask_user_question_unanswered_v1","lifecycle_wakeup_source_v1","sdk_mcp_tools_list_changed","sdk_mcp_manifests","mcp_read_resource_v1","mcp_tool_ui_meta_v1","ui_surface_v1","mcp_call_result_not_for_model_v1","mcp_call_soft_error_result_v1","mcp_call_check_permissions_v1","voice_call_talk_line_v1","voice_call_talk_line_v1:next","withdrawn_files_note_v2","withdrawn_tools_v1","file_attachments_keep_existing_v1","ui_pane_widget_v1","reload_plugins_refuse_if_busy_v1","get_usage_detached_v1","ask_remote_control_permission_v1","mcp_set_servers_starts_in_v1","rewind_replaces_restart_v1","rewind_replaces_restart_v2","rewind_refuse_if_open_elsewhere_v1","draft_activity_no_model_request_v1","notification_turn_card_host_v1","lifecycle_idle_v1","comment_images_v1","rewind_if_unanswered_v1"],"analytics_disabled":true,"product_feedback_disabled":true,"served_by_anthropic":false,"uuid":"e6092f48-b38c-4cc4-b5e8-4caae7a0b132","sandbox_enabled":false,"memory_paths":{"auto":"{home}/.claude/projects/{workspace_slug}/memory/"},"original_cwd":"{workspace}","additional_directories":[],"messaging_socket_path":"{home}/tmp/cc-socks/20795.sock","fast_mode_state":"off","fast_mode_disabled_reason":"sdk_opt_in_required","per_turn_effort_active":true,"ultrathink_available":false,"ultrathink_typed_raises":false,"view_mode":"default","written_at":"2027-01-04T05:16:15.275Z"}
  - wait: 1.71
    stdout: |
      {"type":"assistant","message":{"id":"msg_c574b0f94494405a92821943412efd0d","type":"message","role":"assistant","model":"claude-opus-5-6","content":[{"type":"text","text":"I will start by reading the files."}],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":100,"output_tokens":1},"context_management":null},"parent_tool_use_id":null,"session_id":"c4af7cfb-c74b-47e0-8e28-4fb7b75a8ddd","uuid":"57a15c66-a3f3-4e29-9b80-f4abedd71607","timestamp":"2027-01-04T05:16:16.795Z"}
  - wait: 2.2
    exit: -9
