version: 0.130.0
quirks:
  sigterm_status: 0
  profiles: tables
  unknown_override: silent
  efforts: [none, minimal, low, medium, high, xhigh]
  approval_policies: [untrusted, on-failure, on-request, granular, never]
  later_overrides_discard_earlier: true
  writable_run_trusts_project: true
  review_ignores_root_flags: true
wording: {banner: 'OpenAI Codex v{version}', usage_limit: You've hit your usage limit. Try again later., high_demand: 'We''re
    currently experiencing high demand, which may cause temporary errors.', logged_in: 'Logged in using an API key
    - {key}

    ', key_saved: 'Successfully logged in

    '}
models:
  gpt-5.5: {effort: medium, window: 258400}
  gpt-5.4: {effort: xhigh, window: 258400}
  gpt-5.4-mini: {effort: medium, window: 258400}
  gpt-5.3-codex: {effort: medium, window: 258400}
  gpt-5.2: {effort: medium, window: 258400}
  codex-auto-review: {effort: medium, window: 258400, hidden: true}
features: [apply_patch_freeform, apply_patch_streaming_events, apps, apps_mcp_path_override, artifact, auth_elicitation,
  browser_use, browser_use_external, builtin_mcp, child_agents_md, chronicle, code_mode, code_mode_only, codex_git_commit,
  collaboration_modes, computer_use, default_mode_request_user_input, elevated_windows_sandbox, enable_fanout, enable_mcp_apps,
  enable_request_compression, exec_permission_approvals, experimental_windows_sandbox, external_migration, fast_mode,
  goals, guardian_approval, hooks, image_detail_original, image_generation, in_app_browser, js_repl, js_repl_tools_only,
  memories, multi_agent, multi_agent_v2, personality, plugin_hooks, plugins, prevent_idle_sleep, realtime_conversation,
  remote_compaction_v2, remote_control, remote_models, remote_plugin, request_permissions_tool, request_rule, responses_websocket_response_processed,
  responses_websockets, responses_websockets_v2, runtime_metrics, search_tool, shell_snapshot, shell_tool, shell_zsh_fork,
  skill_env_var_dependency_prompt, skill_mcp_dependency_install, sqlite, steer, terminal_resize_reflow, tool_call_mcp_elicitation,
  tool_search, tool_search_always_defer_mcp_tools, tool_suggest, tui_app_server, unavailable_dummy_tools, undo,
  unified_exec, use_legacy_landlock, use_linux_sandbox_bwrap, web_search_cached, web_search_request, workspace_dependencies,
  workspace_owner_usage_nudge]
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
commands:
  ? ''
  : usage: ['codex [OPTIONS] [PROMPT]', 'codex [OPTIONS] <COMMAND> [ARGS]']
    positionals: [PROMPT]
    subcommands: [exec, e, review, login, logout, mcp, plugin, mcp-server, app-server, remote-control, completion,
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
