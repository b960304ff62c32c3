version: 0.130.0
quirks:
  profiles: tables
  unknown_override: silent
  efforts: [none, minimal, low, medium, high, xhigh]
  approval_policies: [untrusted, on-failure, on-request, granular, never]
  config_takes_untrusted: true
  unknown_model_drops_effort: true
  launcher_hides_signals: true
  counts_tokens_early: true
  repeats_diff: true
  later_overrides_discard_earlier: true
  exec_trusts_project: true
  review_ignores_root_flags: true
  borrows_ids: true
  takes_empty_git_folder: true
  last_misses_review: true
  exec_repeats_diff: true
wording: {usage_limit: You've hit your usage limit. Try again later., high_demand: 'We''re currently experiencing
    high demand, which may cause temporary errors.', logged_in: 'Logged in using an API key - {key}

    ', key_saved: 'Successfully logged in

    ', escalation_forbidden: 'approval policy is {policy}; reject command — you cannot ask for escalated permissions
    if the approval policy is {policy}', command_refused: 'exec_command failed for `{line}`: CreateProcess {{ message:
    "Rejected(\"{reason}\")" }}', approval_failed: rejected by user, mcp_server_warning: ''}
models:
  gpt-5.5:
    effort: medium
    efforts: [low, medium, high, xhigh]
    window: 258400
  gpt-5.4:
    effort: xhigh
    efforts: [low, medium, high, xhigh]
    window: 258400
  gpt-5.4-mini:
    effort: medium
    efforts: [low, medium, high, xhigh]
    window: 258400
  gpt-5.3-codex:
    effort: medium
    efforts: [low, medium, high, xhigh]
    window: 258400
  gpt-5.2:
    effort: medium
    efforts: [low, medium, high, xhigh]
    window: 258400
  codex-auto-review:
    effort: medium
    efforts: [low, medium, high, xhigh]
    window: 258400
    hidden: true
features: [apply_patch_freeform, apply_patch_streaming_events, apps, apps_mcp_path_override, artifact, auth_elicitation,
  browser_use, browser_use_external, builtin_mcp, child_agents_md, chronicle, code_mode, code_mode_only, codex_git_commit,
  codex_hooks, collab, collaboration_modes, computer_use, connectors, default_mode_request_user_input, elevated_windows_sandbox,
  enable_fanout, enable_mcp_apps, enable_request_compression, exec_permission_approvals, experimental_use_unified_exec_tool,
  experimental_windows_sandbox, external_migration, fast_mode, goals, guardian_approval, hooks, image_detail_original,
  image_generation, in_app_browser, js_repl, js_repl_tools_only, memories, memory_tool, multi_agent, multi_agent_v2,
  personality, plugin_hooks, plugins, prevent_idle_sleep, realtime_conversation, remote_compaction_v2, remote_control,
  remote_models, remote_plugin, request_permissions_tool, request_rule, responses_websocket_response_processed,
  responses_websockets, responses_websockets_v2, runtime_metrics, search_tool, shell_snapshot, shell_tool, shell_zsh_fork,
  skill_env_var_dependency_prompt, skill_mcp_dependency_install, sqlite, steer, terminal_resize_reflow, tool_call_mcp_elicitation,
  tool_search, tool_search_always_defer_mcp_tools, tool_suggest, tui_app_server, unavailable_dummy_tools, undo,
  unified_exec, use_legacy_landlock, use_linux_sandbox_bwrap, web_search, web_search_cached, web_search_request,
  workspace_dependencies, workspace_owner_usage_nudge]
config_keys: [agents, allow_login_shell, analytics, approval_policy, approvals_reviewer, apps, audio, auto_review,
  background_terminal_max_timeout, chatgpt_base_url, check_for_update_on_startup, cli_auth_credentials_store, commit_attribution,
  compact_prompt, debug, default_permissions, developer_instructions, disable_paste_burst, experimental_compact_prompt_file,
  experimental_instructions_file, experimental_realtime_start_instructions, experimental_realtime_ws_backend_prompt,
  experimental_realtime_ws_base_url, experimental_realtime_ws_model, experimental_realtime_ws_startup_context, experimental_thread_config_endpoint,
  experimental_thread_store, experimental_thread_store_endpoint, experimental_use_freeform_apply_patch, experimental_use_unified_exec_tool,
  features, feedback, file_opener, forced_chatgpt_workspace_id, forced_login_method, ghost_snapshot, hide_agent_reasoning,
  history, hooks, include_apps_instructions, include_environment_context, include_permissions_instructions, instructions,
  js_repl_node_module_dirs, js_repl_node_path, log_dir, marketplaces, mcp_oauth_callback_port, mcp_oauth_callback_url,
  mcp_oauth_credentials_store, mcp_servers, memories, model, model_auto_compact_token_limit, model_catalog_json,
  model_context_window, model_instructions_file, model_provider, model_providers, model_reasoning_effort, model_reasoning_summary,
  model_supports_reasoning_summaries, model_verbosity, notice, notify, openai_base_url, oss_provider, otel, permissions,
  personality, plan_mode_reasoning_effort, plugins, profile, profiles, project_doc_fallback_filenames, project_doc_max_bytes,
  project_root_markers, projects, realtime, review_model, sandbox_mode, sandbox_workspace_write, service_tier, shell_environment_policy,
  show_raw_agent_reasoning, skills, sqlite_home, suppress_unstable_features_warning, tool_output_token_limit, tool_suggest,
  tools, tui, web_search, windows, windows_wsl_setup_acknowledged, zsh_path]
methods: [initialize, thread/start, thread/resume, thread/fork, thread/archive, thread/unsubscribe, thread/increment_elicitation,
  thread/decrement_elicitation, thread/name/set, thread/goal/set, thread/goal/get, thread/goal/clear, thread/metadata/update,
  thread/memoryMode/set, memory/reset, thread/unarchive, thread/compact/start, thread/shellCommand, thread/approveGuardianDeniedAction,
  thread/backgroundTerminals/clean, thread/rollback, thread/list, thread/loaded/list, thread/read, thread/turns/list,
  thread/turns/items/list, thread/inject_items, skills/list, hooks/list, marketplace/add, marketplace/remove, marketplace/upgrade,
  plugin/list, plugin/read, plugin/skill/read, plugin/share/save, plugin/share/updateTargets, plugin/share/list,
  plugin/share/delete, app/list, fs/readFile, fs/writeFile, fs/createDirectory, fs/getMetadata, fs/readDirectory,
  fs/remove, fs/copy, fs/watch, fs/unwatch, skills/config/write, plugin/install, plugin/uninstall, turn/start, turn/steer,
  turn/interrupt, thread/realtime/start, thread/realtime/appendAudio, thread/realtime/appendText, thread/realtime/stop,
  thread/realtime/listVoices, review/start, model/list, modelProvider/capabilities/read, experimentalFeature/list,
  experimentalFeature/enablement/set, collaborationMode/list, mock/experimentalMethod, mcpServer/oauth/login, config/mcpServer/reload,
  mcpServerStatus/list, mcpServer/resource/read, mcpServer/tool/call, windowsSandbox/setupStart, windowsSandbox/readiness,
  account/login/start, account/login/cancel, account/logout, account/rateLimits/read, account/sendAddCreditsNudgeEmail,
  feedback/upload, command/exec, command/exec/write, command/exec/terminate, command/exec/resize, process/spawn,
  process/writeStdin, process/kill, process/resizePty, config/read, externalAgentConfig/detect, externalAgentConfig/import,
  config/value/write, config/batchWrite, configRequirements/read, account/read, getConversationSummary, gitDiffToRemote,
  getAuthStatus, fuzzyFileSearch, fuzzyFileSearch/sessionStart, fuzzyFileSearch/sessionUpdate, fuzzyFileSearch/sessionStop]
experimental: [collaborationMode/list, fuzzyFileSearch/sessionStart, fuzzyFileSearch/sessionStop, fuzzyFileSearch/sessionUpdate,
  memory/reset, mock/experimentalMethod, process/kill, process/resizePty, process/spawn, process/writeStdin, thread/backgroundTerminals/clean,
  thread/decrement_elicitation, thread/goal/clear, thread/goal/get, thread/goal/set, thread/increment_elicitation,
  thread/memoryMode/set, thread/realtime/appendAudio, thread/realtime/appendText, thread/realtime/listVoices, thread/realtime/start,
  thread/realtime/stop, thread/resume.excludeTurns, thread/resume.history, thread/resume.path, thread/resume.permissions,
  thread/resume.persistExtendedHistory, thread/start.dynamicTools, thread/start.environments, thread/start.experimentalRawEvents,
  thread/start.mockExperimentalField, thread/start.permissions, thread/start.persistExtendedHistory, thread/turns/items/list,
  thread/turns/list, turn/start.collaborationMode, turn/start.environments, turn/start.permissions, turn/start.responsesapiClientMetadata]
commands:
  ? ''
  : usage: ['codex [OPTIONS] [PROMPT]', 'codex [OPTIONS] <COMMAND> [ARGS]']
    positionals: [PROMPT]
    subcommands: [exec, review, login, logout, mcp, plugin, mcp-server, app-server, remote-control, completion,
      update, sandbox, debug, execpolicy, apply, a, resume, fork, cloud, responses-api-proxy, stdio-to-uds, exec-server,
      features]
    flags:
      --config: {short: -c, value: key=value, repeats: true}
      --enable: {value: FEATURE, repeats: true}
      --disable: {value: FEATURE, repeats: true}
      --remote: {value: ADDR}
      --remote-auth-token-env: {value: ENV_VAR}
      --image: {short: -i, value: FILE, repeats: true, greedy: true}
      --model: {short: -m, value: MODEL}
      --local-provider: {value: OSS_PROVIDER}
      --profile: {short: -p, value: CONFIG_PROFILE}
      --sandbox:
        short: -s
        value: SANDBOX_MODE
        choices: [read-only, workspace-write, danger-full-access]
      --cd: {short: -C, value: DIR}
      --add-dir: {value: DIR, repeats: true}
      --ask-for-approval:
        short: -a
        value: APPROVAL_POLICY
        choices: [untrusted, on-failure, DEPRECATED, on-request, never]
      --oss: {}
      --dangerously-bypass-approvals-and-sandbox:
        aliases: [--yolo]
        conflicts: [--ask-for-approval]
      --search: {}
      --no-alt-screen: {}
      --help: {short: -h}
      --version: {short: -V}
  exec:
    usage: ['codex exec [OPTIONS] [PROMPT]', 'codex exec [OPTIONS] <COMMAND> [ARGS]']
    positionals: [PROMPT]
    subcommands: [resume, review]
    aliases: [e]
    shares: [--image, --local-provider, --profile, --sandbox, --cd, --add-dir, --model, --config, --enable, --disable,
      --oss, --help, --version]
    flags:
      --output-schema: {value: FILE}
      --color:
        value: COLOR
        choices: [always, never, auto]
      --output-last-message: {short: -o, value: FILE}
      --dangerously-bypass-approvals-and-sandbox:
        aliases: [--yolo]
      --skip-git-repo-check: {}
      --ephemeral: {}
      --ignore-user-config: {}
      --ignore-rules: {}
      --full-auto:
        hidden: true
        conflicts: [--dangerously-bypass-approvals-and-sandbox]
      --json:
        aliases: [--experimental-json]
  exec resume:
    usage: ['codex exec resume [OPTIONS] [SESSION_ID] [PROMPT]']
    positionals: [SESSION_ID, PROMPT]
    shares: [--model, --output-last-message, --config, --enable, --disable, --dangerously-bypass-approvals-and-sandbox,
      --skip-git-repo-check, --ephemeral, --ignore-user-config, --ignore-rules, --full-auto, --json, --help]
    flags:
      --image: {short: -i, value: FILE, repeats: true}
      --last: {}
      --all: {}
  exec review:
    usage: ['codex exec review [OPTIONS] [PROMPT]']
    positionals: [PROMPT]
    shares: [--model, --output-last-message, --config, --enable, --disable, --dangerously-bypass-approvals-and-sandbox,
      --skip-git-repo-check, --ephemeral, --ignore-user-config, --ignore-rules, --full-auto, --json, --help]
    flags:
      --base:
        value: BRANCH
        conflicts: [--uncommitted, --commit, PROMPT]
      --commit:
        value: SHA
        conflicts: [--uncommitted, --base, PROMPT]
      --title: {value: TITLE, requires: --commit}
      --uncommitted:
        conflicts: [--base, --commit, PROMPT]
  review:
    usage: ['codex review [OPTIONS] [PROMPT]']
    positionals: [PROMPT]
    shares: [--config, --enable, --disable, --help]
    flags:
      --base:
        value: BRANCH
        conflicts: [--uncommitted, --commit, PROMPT]
      --commit:
        value: SHA
        conflicts: [--uncommitted, --base, PROMPT]
      --title: {value: TITLE, requires: --commit}
      --uncommitted:
        conflicts: [--base, --commit, PROMPT]
  login:
    usage: ['codex login [OPTIONS] [COMMAND]']
    subcommands: [status]
    shares: [--config, --enable, --disable, --help]
    flags:
      --api-key: {value: API_KEY, optional: true, hidden: true}
      --experimental_issuer: {value: URL, hidden: true}
      --experimental_client-id: {value: CLIENT_ID, hidden: true}
      --with-api-key: {}
      --with-access-token: {}
      --device-auth: {}
  login status:
    usage: ['codex login status [OPTIONS]']
    shares: [--config, --enable, --disable, --help]
  logout:
    usage: ['codex logout [OPTIONS]']
    shares: [--config, --enable, --disable, --help]
  mcp:
    usage: ['codex mcp [OPTIONS] <COMMAND>']
    subcommands: [list, get, add, remove, login, logout]
    shares: [--config, --enable, --disable, --help]
  app-server:
    usage: ['codex app-server [OPTIONS] [COMMAND]']
    subcommands: [proxy, generate-ts, generate-json-schema, generate-internal-json-schema]
    shares: [--config, --enable, --disable, --help]
    flags:
      --listen: {value: URL}
      --ws-auth:
        value: MODE
        choices: [capability-token, signed-bearer-token]
      --ws-token-file: {value: PATH}
      --ws-token-sha256: {value: HEX}
      --ws-shared-secret-file: {value: PATH}
      --ws-issuer: {value: ISSUER}
      --ws-audience: {value: AUDIENCE}
      --ws-max-clock-skew-seconds: {value: SECONDS}
      --analytics-default-enabled: {}
  mcp-server:
    usage: ['codex mcp-server [OPTIONS]']
    shares: [--config, --enable, --disable, --help]
shapes:
  exec usage: {input_tokens: 0, cached_input_tokens: 0, output_tokens: 0, reasoning_output_tokens: 0}
  notification: {method: null, params: null}
  remoteControl: {status: disabled, environmentId: null}
  thread/start:
    thread: null
    model: null
    modelProvider: null
    serviceTier: null
    cwd: null
    instructionSources: []
    approvalPolicy: null
    approvalsReviewer: null
    sandbox: null
    permissionProfile: null
    activePermissionProfile: null
    reasoningEffort: null
  thread/resume:
    thread: null
    model: null
    modelProvider: null
    serviceTier: null
    cwd: null
    instructionSources: []
    approvalPolicy: null
    approvalsReviewer: null
    sandbox: null
    permissionProfile: null
    activePermissionProfile: null
    reasoningEffort: null
  thread/list: {data: null, nextCursor: null, backwardsCursor: null}
  account/read: {account: null, requiresOpenaiAuth: null}
  configRequirements/read: {requirements: null}
  thread: {id: null, sessionId: null, forkedFromId: null, preview: null, ephemeral: null, modelProvider: null, createdAt: null,
    updatedAt: null, status: null, path: null, cwd: null, cliVersion: null, source: null, threadSource: null, agentNickname: null,
    agentRole: null, gitInfo: null, name: null, turns: null}
  turn: {id: null, items: null, itemsView: null, status: null, error: null, startedAt: null, completedAt: null,
    durationMs: null}
  item/started: {item: null, threadId: null, turnId: null, startedAtMs: null}
  item/completed: {item: null, threadId: null, turnId: null, completedAtMs: null}
  userMessage: {type: userMessage, id: null, content: null}
  agentMessage: {type: agentMessage, id: null, text: null, phase: null, memoryCitation: null}
  reasoning:
    type: reasoning
    id: null
    summary: null
    content: []
  commandExecution: {type: commandExecution, id: null, command: null, cwd: null, processId: null, source: null,
    status: null, commandActions: null, aggregatedOutput: null, exitCode: null, durationMs: null}
  fileChange: {type: fileChange, id: null, changes: null, status: null}
  enteredReviewMode: {type: enteredReviewMode, id: null, review: null}
  exitedReviewMode: {type: exitedReviewMode, id: null, review: null}
  command approval: {threadId: null, turnId: null, itemId: null, startedAtMs: null, reason: null, command: null,
    cwd: null, commandActions: null, proposedExecpolicyAmendment: null, availableDecisions: null}
  fileChange approval: {threadId: null, turnId: null, itemId: null, startedAtMs: null, reason: null, grantRoot: null}
  error: {message: null, codexErrorInfo: null, additionalDetails: null}
  tokens: {totalTokens: null, inputTokens: null, cachedInputTokens: null, outputTokens: null, reasoningOutputTokens: null}
  rateLimits: {limitId: codex, limitName: null, primary: null, secondary: null, credits: null, planType: null, rateLimitReachedType: null}
  model:
    id: null
    model: null
    upgrade: null
    upgradeInfo: null
    availabilityNux: null
    displayName: null
    description: ''
    hidden: null
    supportedReasoningEfforts: null
    defaultReasoningEffort: null
    inputModalities: [text, image]
    supportsPersonality: true
    additionalSpeedTiers: []
    serviceTiers: []
    isDefault: null
  activeProfile:
    id: null
    extends: null
    modifications: []
  sandbox read-only: {type: readOnly, networkAccess: false}
  permissions read-only:
    type: managed
    network: {enabled: false}
    fileSystem:
      type: restricted
      entries:
      - path:
          type: special
          value: {kind: root}
        access: read
  sandbox workspace-write:
    type: workspaceWrite
    writableRoots: ['{home}/memories']
    networkAccess: false
    excludeTmpdirEnvVar: false
    excludeSlashTmp: false
  permissions workspace-write:
    type: managed
    network: {enabled: false}
    fileSystem:
      type: restricted
      entries:
      - path:
          type: special
          value: {kind: root}
        access: read
      - path:
          type: special
          value: {kind: project_roots, subpath: null}
        access: write
      - path:
          type: special
          value: {kind: slash_tmp}
        access: write
      - path:
          type: special
          value: {kind: tmpdir}
        access: write
      - path:
          type: special
          value: {kind: project_roots, subpath: .git}
        access: read
      - path:
          type: special
          value: {kind: project_roots, subpath: .agents}
        access: read
      - path:
          type: special
          value: {kind: project_roots, subpath: .codex}
        access: read
      - path: {type: path, path: '{home}/memories'}
        access: write
  sandbox danger-full-access: {type: dangerFullAccess}
  permissions danger-full-access: {type: disabled}
  mcp tools:
    tools:
    - name: codex
      title: Codex
      inputSchema:
        properties:
          approval-policy:
            type: string
            enum: [untrusted, on-failure, on-request, never]
          base-instructions: {type: string}
          compact-prompt: {type: string}
          config: {type: object, additionalProperties: true}
          cwd: {type: string}
          developer-instructions: {type: string}
          model: {type: string}
          profile: {type: string}
          prompt: {type: string}
          sandbox:
            type: string
            enum: [read-only, workspace-write, danger-full-access]
        required: [prompt]
        type: object
      outputSchema:
        type: object
        properties:
          threadId: {type: string}
          content: {type: string}
        required: [threadId, content]
    - name: codex-reply
      title: Codex Reply
      inputSchema:
        properties:
          conversationId: {type: string}
          prompt: {type: string}
          threadId: {type: string}
        required: [prompt]
        type: object
      outputSchema:
        type: object
        properties:
          threadId: {type: string}
          content: {type: string}
        required: [threadId, content]
  mcp result: {content: null, structuredContent: null}
  mcp failure: {content: null, structuredContent: null, isError: true}
  mcp event: {_meta: null, id: null, msg: null}
  mcp session_configured: {type: session_configured, session_id: null, thread_id: null, model: null, model_provider_id: null,
    approval_policy: null, approvals_reviewer: user, permission_profile: null, active_permission_profile: null,
    cwd: null, reasoning_effort: null, rollout_path: null}
  mcp mcp_startup_complete:
    type: mcp_startup_complete
    ready: []
    failed: []
    cancelled: []
  mcp task_started: {type: task_started, turn_id: null, started_at: null, model_context_window: null, collaboration_mode_kind: default}
  mcp item_started: {type: item_started, thread_id: null, turn_id: null, item: null, started_at_ms: null}
  mcp item_completed: {type: item_completed, thread_id: null, turn_id: null, item: null, completed_at_ms: null}
  mcp user_message:
    type: user_message
    message: null
    images: []
    local_images: []
    text_elements: []
  mcp token_count:
    type: token_count
    info: null
    rate_limits: {limit_id: codex, limit_name: null, primary: null, secondary: null, credits: null, plan_type: null,
      rate_limit_reached_type: null}
  mcp agent_reasoning: {type: agent_reasoning, text: null}
  mcp exec_command_begin: {type: exec_command_begin, call_id: null, process_id: null, turn_id: null, started_at_ms: null,
    command: null, cwd: null, parsed_cmd: null, source: null}
  mcp exec_command_end: {type: exec_command_end, call_id: null, process_id: null, turn_id: null, completed_at_ms: null,
    command: null, cwd: null, parsed_cmd: null, source: null, stdout: null, stderr: null, aggregated_output: null,
    exit_code: null, duration: null, formatted_output: null, status: null}
  mcp exec_approval_request: {type: exec_approval_request, call_id: null, turn_id: null, started_at_ms: null, command: null,
    cwd: null, reason: null, proposed_execpolicy_amendment: null, available_decisions: null, parsed_cmd: null}
  mcp patch_apply_begin: {type: patch_apply_begin, call_id: null, turn_id: null, auto_approved: false, changes: null}
  mcp apply_patch_approval_request: {type: apply_patch_approval_request, call_id: null, turn_id: null, started_at_ms: null,
    changes: null}
  mcp patch_apply_end: {type: patch_apply_end, call_id: null, turn_id: null, stdout: null, stderr: null, success: null,
    changes: null, status: null}
  mcp turn_diff: {type: turn_diff, unified_diff: null}
  mcp agent_message_content_delta: {type: agent_message_content_delta, thread_id: null, turn_id: null, item_id: null,
    delta: null}
  mcp agent_message: {type: agent_message, message: null, phase: null, memory_citation: null}
  mcp task_complete: {type: task_complete, turn_id: null, last_agent_message: null, completed_at: null, duration_ms: null,
    time_to_first_token_ms: null}
  mcp stream_error: {type: stream_error, message: null, codex_error_info: null, additional_details: null}
  mcp warning: {type: warning, message: null}
  mcp error: {type: error, message: null, codex_error_info: null}
  mcp turn_aborted: {type: turn_aborted, turn_id: null, reason: interrupted, completed_at: null, duration_ms: null}
  mcp tokens: {input_tokens: null, cached_input_tokens: null, output_tokens: null, reasoning_output_tokens: null,
    total_tokens: null}
  mcp permissions read-only:
    type: managed
    file_system:
      type: restricted
      entries:
      - path:
          type: special
          value: {kind: root}
        access: read
    network: restricted
  mcp permissions workspace-write:
    type: managed
    file_system:
      type: restricted
      entries:
      - path:
          type: special
          value: {kind: root}
        access: read
      - path:
          type: special
          value: {kind: project_roots}
        access: write
      - path:
          type: special
          value: {kind: slash_tmp}
        access: write
      - path:
          type: special
          value: {kind: tmpdir}
        access: write
      - path:
          type: special
          value: {kind: project_roots, subpath: .git}
        access: read
      - path:
          type: special
          value: {kind: project_roots, subpath: .agents}
        access: read
      - path:
          type: special
          value: {kind: project_roots, subpath: .codex}
        access: read
      - path: {type: path, path: '{home}/memories'}
        access: write
    network: restricted
  mcp permissions danger-full-access: {type: disabled}
