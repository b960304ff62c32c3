version: 0.153.3
quirks:
  profiles: files
  unknown_override: silent
  approval_policies: [untrusted, on-request, granular, never]
  resume_restores_approval: true
  launcher_hides_signals: true
  repeats_diff: true
  summarises_turns: true
  warns_before_responding: true
  commands_are_items: true
  later_overrides_discard_earlier: true
  exec_trusts_project: true
  exec_shows_warnings: true
  exec_repeats_diff: true
wording: {usage_limit: You've hit your usage limit. Try again later., high_demand: 'We''re currently experiencing
    high demand, which may cause temporary errors.', logged_in: 'Logged in using an API key - {key}

    ', key_saved: 'Successfully logged in

    ', escalation_forbidden: 'approval policy is {policy}; reject command — you cannot ask for escalated permissions
    if the approval policy is {policy}', command_refused: 'exec_command failed: CreateProcess {{ message: "Rejected(\"{reason}\")"
    }}', approval_failed: approval request failed, mcp_server_warning: 'warning: `codex mcp-server` is deprecated
    and will be removed in a future release.

    '}
models:
  gpt-6-astra:
    effort: low
    efforts: [low, medium, high, xhigh, max, ultra]
    window: 258400
    scripts_tools: true
    hidden: true
  gpt-5.6-sol:
    effort: low
    efforts: [low, medium, high, xhigh, max, ultra]
    window: 258400
    scripts_tools: true
  gpt-5.6-terra:
    effort: medium
    efforts: [low, medium, high, xhigh, max, ultra]
    window: 258400
    scripts_tools: true
  gpt-5.6-luna:
    effort: medium
    efforts: [low, medium, high, xhigh, max]
    window: 258400
    scripts_tools: true
  gpt-daybreak-blue-latest:
    effort: low
    efforts: [low, medium, high, xhigh, max, ultra]
    window: 258400
    scripts_tools: true
    hidden: true
  gpt-daybreak-red-latest:
    effort: medium
    efforts: [low, medium, high, xhigh, max, ultra]
    window: 353400
    scripts_tools: true
    hidden: true
  gpt-5.5:
    effort: medium
    efforts: [low, medium, high, xhigh]
    window: 258400
  gpt-5.4:
    effort: medium
    efforts: [low, medium, high, xhigh]
    window: 258400
    hidden: true
  gpt-5.4-mini:
    effort: medium
    efforts: [low, medium, high, xhigh]
    window: 258400
    hidden: true
  gpt-5.2:
    effort: medium
    efforts: [low, medium, high, xhigh]
    window: 258400
  codex-auto-review:
    effort: medium
    efforts: [low, medium, high, xhigh, max]
    window: 258400
    scripts_tools: true
    hidden: true
features: [apply_patch_freeform, apply_patch_preserve_line_endings, apply_patch_streaming_events, apps, apps_mcp_path_override,
  artifact, auth_elicitation, background_paginated_rollout_migration, bedrock_setup_wizard, browser_use, browser_use_external,
  browser_use_full_cdp_access, chronicle, code_mode, code_mode_buffered_exec, code_mode_host, code_mode_interrupt,
  code_mode_only, code_mode_prewarm, codex_git_commit, codex_hooks, collab, collaboration_modes, compaction_image_budget,
  computer_use, concurrent_reasoning_summaries, connectors, content_item_kinds, context_management, current_time_reminder,
  cwd_relative_turn_diffs, default_mode_request_user_input, deferred_executor, deferred_tool_world_state, elevated_windows_sandbox,
  enable_fanout, enable_mcp_apps, enable_request_compression, exec_permission_approvals, executed_tool_call_metadata,
  executor_capability_discovery, experimental_use_unified_exec_tool, experimental_windows_sandbox, external_agent_memory_import,
  external_migration, fast_mode, goals, guardian_approval, guardian_enhanced_node_repl_transcripts, guardian_ext,
  guardian_node_repl_transcript_images, guardian_reuse_parent_compaction, guardianv2, hooks, image_detail_original,
  image_generation, image_resize_notice, in_app_browser, in_app_chat, in_app_dictation, in_app_local_automation,
  in_app_updates, item_ids, js_repl, js_repl_tools_only, local_thread_store_compression, local_thread_store_shared_compression,
  mcp_2026_07_28, mcp_oauth_refresh_coordination, memories, memory_tool, mentions_v2, multi_agent, multi_agent_mode,
  multi_agent_v2, network_proxy, non_prefixed_mcp_tool_names, omit_app_server_notification_media, personality, plugin_hooks,
  plugin_sharing, plugins, powershell_shell_version, prevent_idle_sleep, psp, realtime_conversation, recommended_plugins,
  remote_compaction_v2, remote_control, remote_models, remote_plugin, request_permissions_tool, request_rule, resize_all_images,
  respect_system_proxy, responses_websockets, responses_websockets_v2, retain_client_developer_messages, rollout_budget,
  runtime_metrics, search_tool, secret_auth_storage, send_async_message, shell_snapshot, shell_snapshot_v2, shell_tool,
  shell_zsh_fork, skill_env_var_dependency_prompt, skill_mcp_dependency_install, skill_search, skip_host_skill_discovery,
  sleep_tool, sqlite, standalone_web_search, steer, step_model_switching, terminal_resize_reflow, terminal_visualization_instructions,
  token_budget, tool_call_mcp_elicitation, tool_search, tool_search_always_defer_mcp_tools, tool_suggest, transcript_v2,
  tui_app_server, unavailable_dummy_tools, unbounded_connection_retries, undo, unified_exec, unified_exec_zsh_fork,
  unified_image_budget, use_agent_identity, use_legacy_landlock, use_linux_sandbox_bwrap, view_image, web_search,
  web_search_cached, web_search_request, workspace_dependencies, workspace_owner_usage_nudge, write_stdin_approval]
config_keys: [agents, allow_login_shell, analytics, approval_policy, approvals_reviewer, apps, apps_mcp_product_sku,
  audio, auto_review, background_terminal_max_timeout, browser_use, chatgpt_base_url, check_for_update_on_startup,
  cli_auth_credentials_store, compact_prompt, computer_use, default_permissions, desktop, developer_instructions,
  disable_paste_burst, experimental_compact_prompt_file, experimental_realtime_start_instructions, experimental_realtime_webrtc_call_base_url,
  experimental_realtime_ws_backend_prompt, experimental_realtime_ws_base_url, experimental_realtime_ws_model, experimental_realtime_ws_startup_context,
  experimental_thread_store, experimental_thread_store_endpoint, experimental_use_unified_exec_tool, features, feedback,
  file_opener, forced_chatgpt_workspace_id, forced_login_method, ghost_snapshot, goals, hide_agent_reasoning, history,
  hooks, include_apps_instructions, include_collaboration_mode_instructions, include_environment_context, include_permissions_instructions,
  instructions, js_repl_node_module_dirs, js_repl_node_path, log_dir, marketplaces, mcp_oauth_callback_port, mcp_oauth_callback_url,
  mcp_oauth_credentials_store, mcp_optional_startup_grace_ms, mcp_servers, memories, model, model_auto_compact_token_limit,
  model_auto_compact_token_limit_scope, model_catalog_json, model_context_window, model_instructions_file, model_provider,
  model_providers, model_reasoning_effort, model_reasoning_summary, model_verbosity, notice, notify, openai_base_url,
  orchestrator, oss_provider, otel, permissions, personality, plan_mode_reasoning_effort, plugins, profile, profiles,
  project_doc_fallback_filenames, project_doc_max_bytes, project_root_markers, projects, realtime, responses_api_metadata,
  review_model, sandbox_mode, sandbox_workspace_write, service_tier, shell_environment_policy, show_raw_agent_reasoning,
  skills, sqlite_home, suppress_unstable_features_warning, tool_output_token_limit, tool_suggest, tools, tui, web_search,
  windows]
methods: [initialize, server/diagnostics, thread/start, thread/resume, thread/fork, thread/archive, thread/delete,
  thread/unsubscribe, thread/increment_elicitation, thread/decrement_elicitation, thread/name/set, thread/goal/set,
  thread/goal/get, thread/goal/clear, thread/queue/add, thread/queue/list, thread/queue/update, thread/queue/delete,
  thread/queue/reorder, thread/queue/start, thread/metadata/update, thread/section/move, thread/settings/update,
  thread/memoryMode/set, memory/reset, thread/unarchive, thread/compact/start, thread/shellCommand, thread/approveGuardianDeniedAction,
  thread/backgroundTerminals/clean, thread/backgroundTerminals/list, thread/backgroundTerminals/terminate, thread/rollback,
  thread/revert, thread/list, project/list, project/read, project/create, project/import, project/update, project/move,
  project/delete, threadSection/list, threadSection/create, threadSection/update, threadSection/delete, thread/search,
  thread/searchOccurrences, thread/loaded/list, thread/read, thread/turns/list, thread/items/list, thread/inject_items,
  skills/list, skills/extraRoots/set, hooks/list, marketplace/add, marketplace/remove, marketplace/upgrade, plugin/list,
  plugin/search, plugin/installed, plugin/reconcile, plugin/read, plugin/skill/read, plugin/share/save, plugin/share/updateTargets,
  plugin/share/list, plugin/share/checkout, plugin/share/delete, app/read, app/list, app/installed, fs/readFile,
  fs/writeFile, fs/createDirectory, fs/getMetadata, fs/readDirectory, fs/remove, fs/copy, fs/watch, fs/unwatch,
  skills/config/write, plugin/install, plugin/uninstall, turn/start, turn/settings/update, turn/steer, turn/interrupt,
  thread/realtime/start, thread/realtime/appendAudio, thread/realtime/appendText, thread/realtime/appendSpeech,
  thread/realtime/stop, thread/timeline/list, thread/realtime/listVoices, review/start, model/list, modelProvider/capabilities/read,
  experimentalFeature/list, permissionProfile/list, experimentalFeature/enablement/set, remoteControl/enable, remoteControl/disable,
  remoteControl/status/read, remoteControl/pairing/start, remoteControl/pairing/status, remoteControl/client/list,
  remoteControl/client/revoke, collaborationMode/list, mock/experimentalMethod, environment/add, environment/info,
  environment/status, mcpServer/oauth/login, config/mcpServer/reload, mcpServerStatus/list, mcpServer/resource/read,
  mcpServer/event/stream/start, mcpServer/event/stream/stop, mcpServer/tool/call, windowsSandbox/setupStart, windowsSandbox/readiness,
  account/login/start, account/bedrock/discover, account/bedrock/setup, account/login/cancel, account/logout, account/rateLimits/read,
  account/rateLimitResetCredit/consume, account/usage/read, account/workspaceMessages/read, account/sendAddCreditsNudgeEmail,
  feedback/upload, command/exec, command/exec/write, command/exec/terminate, command/exec/resize, process/spawn,
  process/writeStdin, process/kill, process/resizePty, config/read, externalAgentConfig/detect, externalAgentConfig/import,
  externalAgentConfig/import/recordHistory, externalAgentConfig/import/readHistories, config/value/write, config/batchWrite,
  configRequirements/read, account/read, getConversationSummary, gitDiffToRemote, getAuthStatus, fuzzyFileSearch,
  fuzzyFileSearch/sessionStart, fuzzyFileSearch/sessionUpdate, fuzzyFileSearch/sessionStop]
experimental: [account/bedrock/discover, account/bedrock/setup, collaborationMode/list, environment/add, environment/info,
  environment/status, fuzzyFileSearch/sessionStart, fuzzyFileSearch/sessionStop, fuzzyFileSearch/sessionUpdate,
  mcpServer/event/stream/start, mcpServer/event/stream/stop, memory/reset, mock/experimentalMethod, plugin/search,
  process/kill, process/resizePty, process/spawn, process/writeStdin, project/create, project/delete, project/import,
  project/list, project/move, project/read, project/update, remoteControl/client/list, remoteControl/client/revoke,
  remoteControl/disable, remoteControl/enable, remoteControl/pairing/start, remoteControl/pairing/status, remoteControl/status/read,
  server/diagnostics, thread/backgroundTerminals/clean, thread/backgroundTerminals/list, thread/backgroundTerminals/terminate,
  thread/decrement_elicitation, thread/increment_elicitation, thread/memoryMode/set, thread/queue/add, thread/queue/delete,
  thread/queue/list, thread/queue/reorder, thread/queue/start, thread/queue/update, thread/realtime/appendAudio,
  thread/realtime/appendSpeech, thread/realtime/appendText, thread/realtime/listVoices, thread/realtime/start, thread/realtime/stop,
  thread/resume.history, thread/resume.initialTurnsPage, thread/resume.path, thread/resume.permissions, thread/resume.runtimeWorkspaceRoots,
  thread/search, thread/searchOccurrences, thread/settings/update, thread/start.allowProviderModelFallback, thread/start.dynamicTools,
  thread/start.environments, thread/start.experimentalRawEvents, thread/start.historyMode, thread/start.mockExperimentalField,
  thread/start.multiAgentMode, thread/start.permissions, thread/start.projectId, thread/start.runtimeWorkspaceRoots,
  thread/start.selectedCapabilityRoots, thread/timeline/list, turn/settings/update, turn/start.additionalContext,
  turn/start.collaborationMode, turn/start.cyberAccessProgram, turn/start.environments, turn/start.multiAgentMode,
  turn/start.permissions, turn/start.responsesapiClientMetadata, turn/start.runtimeWorkspaceRoots]
commands:
  ? ''
  : usage: ['codex [OPTIONS] [PROMPT]', 'codex [OPTIONS] <COMMAND> [ARGS]']
    positionals: [PROMPT]
    subcommands: [agents, exec, review, login, logout, mcp, plugin, mcp-server, app-server, remote-control, completion,
      update, doctor, sandbox, debug, execpolicy, apply, a, resume, queue, archive, delete, migrate-rollouts, unarchive,
      fork, cloud, responses-api-proxy, stdio-to-uds, exec-server, features]
    flags:
      --config: {short: -c, value: key=value, repeats: true}
      --enable: {value: FEATURE, repeats: true}
      --disable: {value: FEATURE, repeats: true}
      --remote: {value: ADDR}
      --remote-auth-token-env: {value: ENV_VAR}
      --image: {short: -i, value: FILE, repeats: true, greedy: true}
      --model: {short: -m, value: MODEL}
      --local-provider: {value: OSS_PROVIDER}
      --profile: {short: -p, value: CONFIG_PROFILE_V2}
      --sandbox:
        short: -s
        value: SANDBOX_MODE
        choices: [read-only, workspace-write, danger-full-access]
      --cd: {short: -C, value: DIR}
      --add-dir: {value: DIR, repeats: true}
      --ask-for-approval:
        short: -a
        value: APPROVAL_POLICY
        choices: [on-request, never]
      --strict-config: {}
      --oss: {}
      --dangerously-bypass-hook-trust: {}
      --dangerously-bypass-approvals-and-sandbox:
        aliases: [--yolo]
        conflicts: [--ask-for-approval]
      --approve-for-me:
        aliases: [--not-so-yolo]
        conflicts: [--sandbox, --dangerously-bypass-approvals-and-sandbox, --ask-for-approval]
      --search: {}
      --no-alt-screen: {}
      --help: {short: -h}
      --version: {short: -V}
  exec:
    usage: ['codex exec [OPTIONS] [PROMPT]', 'codex exec [OPTIONS] <COMMAND> [ARGS]']
    positionals: [PROMPT]
    subcommands: [resume, fork, review]
    aliases: [e]
    shares: [--image, --local-provider, --profile, --sandbox, --cd, --add-dir, --model, --config, --enable, --disable,
      --strict-config, --oss, --dangerously-bypass-hook-trust, --help, --version]
    flags:
      --thread-source: {value: SOURCE}
      --output-schema: {value: FILE}
      --color:
        value: COLOR
        choices: [always, never, auto]
      --output-last-message: {short: -o, value: FILE}
      --approve-for-me:
        aliases: [--not-so-yolo]
        conflicts: [--sandbox, --dangerously-bypass-approvals-and-sandbox]
      --dangerously-bypass-approvals-and-sandbox:
        aliases: [--yolo]
      --skip-git-repo-check: {}
      --ephemeral: {}
      --ignore-user-config: {}
      --ignore-rules: {}
      --json:
        aliases: [--experimental-json]
  exec resume:
    usage: ['codex exec resume [OPTIONS] [SESSION_ID] [PROMPT]']
    positionals: [SESSION_ID, PROMPT]
    shares: [--model, --thread-source, --output-schema, --output-last-message, --config, --enable, --disable, --strict-config,
      --dangerously-bypass-approvals-and-sandbox, --dangerously-bypass-hook-trust, --skip-git-repo-check, --ephemeral,
      --ignore-user-config, --ignore-rules, --json, --help]
    flags:
      --image: {short: -i, value: FILE, repeats: true}
      --last: {}
      --all: {}
  exec review:
    usage: ['codex exec review [OPTIONS] [PROMPT]']
    positionals: [PROMPT]
    shares: [--model, --thread-source, --output-schema, --output-last-message, --config, --enable, --disable, --strict-config,
      --dangerously-bypass-approvals-and-sandbox, --dangerously-bypass-hook-trust, --skip-git-repo-check, --ephemeral,
      --ignore-user-config, --ignore-rules, --json, --help]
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
    shares: [--config, --enable, --disable, --strict-config, --help]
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
    subcommands: [daemon, proxy, generate-ts, generate-json-schema, generate-internal-json-schema]
    shares: [--config, --enable, --disable, --strict-config, --help]
    flags:
      --code-mode-host: {value: URL}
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
      --stdio:
        conflicts: [--listen]
      --remote-control: {hidden: true}
      --analytics-default-enabled: {}
  mcp-server:
    usage: ['codex mcp-server [OPTIONS]']
    shares: [--config, --enable, --disable, --strict-config, --help]
shapes:
  exec usage: {input_tokens: 0, cached_input_tokens: 0, cache_write_input_tokens: 0, output_tokens: 0, reasoning_output_tokens: 0}
  notification: {method: null, params: null, emittedAtMs: null}
  remoteControl: {status: disabled, serverName: null, installationId: null, environmentId: null}
  thread/start:
    thread: null
    model: null
    modelProvider: null
    serviceTier: null
    cwd: null
    runtimeWorkspaceRoots: null
    instructionSources: []
    approvalPolicy: null
    approvalsReviewer: null
    sandbox: null
    activePermissionProfile: null
    reasoningEffort: null
    multiAgentMode: explicitRequestOnly
  thread/resume:
    thread: null
    model: null
    modelProvider: null
    serviceTier: null
    cwd: null
    runtimeWorkspaceRoots: null
    instructionSources: []
    approvalPolicy: null
    approvalsReviewer: null
    sandbox: null
    activePermissionProfile: null
    reasoningEffort: null
    multiAgentMode: explicitRequestOnly
    initialTurnsPage: null
    turnsBackwardsCursor: null
    itemsBackwardsCursor: null
  thread/list: {data: null, nextCursor: null, backwardsCursor: null}
  account/read: {account: null, requiresOpenaiAuth: null}
  configRequirements/read: {requirements: null}
  thread: {id: null, extra: null, sessionId: null, forkedFromId: null, parentThreadId: null, preview: null, ephemeral: null,
    section: null, sectionEnteredAt: null, projectId: null, historyMode: paginated, modelProvider: null, model: null,
    reasoningEffort: null, createdAt: null, updatedAt: null, recencyAt: null, status: null, path: null, cwd: null,
    cliVersion: null, source: null, canAcceptDirectInput: null, threadSource: null, agentNickname: null, agentRole: null,
    gitInfo: null, name: null, turns: null}
  turn: {id: null, items: null, itemsView: null, status: null, error: null, startedAt: null, completedAt: null,
    durationMs: null}
  item/started: {item: null, threadId: null, turnId: null, startedAtMs: null}
  item/completed: {item: null, threadId: null, turnId: null, completedAtMs: null}
  userMessage: {type: userMessage, id: null, clientId: null, content: null}
  agentMessage: {type: agentMessage, id: null, text: null, phase: null, memoryCitation: null, delivery: null, questions: null}
  reasoning:
    type: reasoning
    id: null
    summary: null
    content: []
  commandExecution: {type: commandExecution, id: null, pluginId: null, scriptPath: null, command: null, cwd: null,
    processId: null, source: null, status: null, commandActions: null, aggregatedOutput: null, exitCode: null, durationMs: null}
  fileChange: {type: fileChange, id: null, changes: null, status: null}
  enteredReviewMode: {type: enteredReviewMode, id: null, review: null}
  exitedReviewMode: {type: exitedReviewMode, id: null, review: null}
  command approval: {kind: command, threadId: null, turnId: null, itemId: null, startedAtMs: null, environmentId: local,
    reason: null, command: null, cwd: null, commandActions: null, proposedExecpolicyAmendment: null, availableDecisions: null}
  fileChange approval: {threadId: null, turnId: null, itemId: null, startedAtMs: null, reason: null, grantRoot: null}
  error: {message: null, codexErrorInfo: null, additionalDetails: null, misalignment: null}
  tokens: {totalTokens: null, inputTokens: null, cachedInputTokens: null, cacheWriteInputTokens: 0, outputTokens: null,
    reasoningOutputTokens: null}
  rateLimits: {limitId: codex, limitName: null, primary: null, secondary: null, credits: null, individualLimit: null,
    spendControlReached: null, planType: null, rateLimitReachedType: null}
  model:
    id: null
    model: null
    upgrade: null
    upgradeInfo: null
    availabilityNux: null
    displayName: null
    description: ''
    modelSpecialty: null
    hidden: null
    supportedReasoningEfforts: null
    defaultReasoningEffort: null
    inputModalities: [text, image]
    supportsPersonality: false
    multiAgentVersion: v2
    additionalSpeedTiers: []
    serviceTiers: []
    defaultServiceTier: null
    isDefault: null
  activeProfile: {id: null, extends: null}
  sandbox read-only: {type: readOnly, networkAccess: false}
  sandbox workspace-write:
    type: workspaceWrite
    writableRoots: []
    networkAccess: false
    excludeTmpdirEnvVar: false
    excludeSlashTmp: false
  sandbox danger-full-access: {type: dangerFullAccess}
  mcp tools:
    tools:
    - name: codex
      title: Codex
      inputSchema:
        additionalProperties: false
        properties:
          approval-policy:
            type: string
            enum: [on-request, never]
          base-instructions: {type: string}
          compact-prompt: {type: string}
          config: {type: object, additionalProperties: true}
          cwd: {type: string}
          developer-instructions: {type: string}
          model: {type: string}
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
  mcp result: {structuredContent: null, content: null}
  mcp failure: {isError: true, content: null, structuredContent: null}
  mcp event: {_meta: null, msg: null, id: null}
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
  mcp item_completed: {type: item_completed, thread_id: null, turn_id: null, item: null, started_at_ms: null, completed_at_ms: null}
  mcp user_message:
    type: user_message
    message: null
    images: []
    local_images: []
    audio: []
    local_audio: []
    text_elements: []
  mcp agent_reasoning: {type: agent_reasoning, text: null}
  mcp exec_command_begin: {type: exec_command_begin, call_id: null, process_id: null, turn_id: null, started_at_ms: null,
    command: null, cwd: null, parsed_cmd: null, source: null}
  mcp exec_command_end: {type: exec_command_end, call_id: null, process_id: null, turn_id: null, completed_at_ms: null,
    command: null, cwd: null, parsed_cmd: null, source: null, stdout: null, stderr: null, aggregated_output: null,
    exit_code: null, duration: null, formatted_output: null, status: null}
  mcp token_count:
    type: token_count
    info: null
    rate_limits: {limit_id: codex, limit_name: null, primary: null, secondary: null, credits: null, individual_limit: null,
      spend_control_reached: null, plan_type: null, rate_limit_reached_type: null}
  mcp exec_approval_request: {type: exec_approval_request, kind: command, call_id: null, turn_id: null, environmentId: local,
    started_at_ms: null, command: null, cwd: null, reason: null, proposed_execpolicy_amendment: null, available_decisions: null,
    parsed_cmd: null}
  mcp patch_apply_begin: {type: patch_apply_begin, call_id: null, turn_id: null, auto_approved: false, changes: null}
  mcp apply_patch_approval_request: {type: apply_patch_approval_request, call_id: null, turn_id: null, started_at_ms: null,
    changes: null}
  mcp patch_apply_end: {type: patch_apply_end, call_id: null, turn_id: null, stdout: null, stderr: null, success: null,
    changes: null, status: null}
  mcp turn_diff: {type: turn_diff, unified_diff: null}
  mcp agent_message_content_delta: {type: agent_message_content_delta, thread_id: null, turn_id: null, item_id: null,
    delta: null}
  mcp agent_message: {type: agent_message, message: null, phase: null, memory_citation: null}
  mcp task_complete: {type: task_complete, turn_id: null, last_agent_message: null, started_at: null, completed_at: null,
    duration_ms: null, time_to_first_token_ms: null}
  mcp stream_error: {type: stream_error, message: null, codex_error_info: null, additional_details: null}
  mcp warning: {type: warning, message: null}
  mcp error: {type: error, message: null, codex_error_info: null}
  mcp turn_aborted: {type: turn_aborted, turn_id: null, reason: interrupted, started_at: null, completed_at: null,
    duration_ms: null}
  mcp tokens: {input_tokens: null, cached_input_tokens: null, cache_write_input_tokens: 0, output_tokens: null,
    reasoning_output_tokens: null, total_tokens: null}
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
      - path: {type: path, path: '{cwd}'}
        access: write
      - path:
          type: special
          value: {kind: slash_tmp}
        access: write
      - path:
          type: special
          value: {kind: tmpdir}
        access: write
      - path: {type: path, path: '{cwd}/.git'}
        access: read
        missing_path_behavior: skip
      - path: {type: path, path: '{cwd}/.agents'}
        access: read
        missing_path_behavior: skip
      - path: {type: path, path: '{cwd}/.codex'}
        access: read
        missing_path_behavior: skip
    network: restricted
  mcp permissions danger-full-access: {type: disabled}
