# claude 2.1.283. `aliases`, `init`, `initialize` and `commands` were read from the installed CLI.
# The rest is kept by hand, and `bridge-conformance verify` shows where it is wrong.
quirks: [raw-separators, stored-key-is-an-account, pads-mcp-commands, refuses-commands-at-once, forgets-unknown-model]
aliases:
  default: claude-opus-5-5[1m]
  opus: claude-opus-5-5
  sonnet: claude-sonnet-5
  haiku: claude-haiku-4-5-20251001
  fable: claude-fable-5-1
  best: claude-fable-5-1
  opusplan: claude-sonnet-5
  opus[1m]: claude-opus-5-5[1m]
  sonnet[1m]: claude-sonnet-5[1m]
models:
  unknown: {effort: high}
  claude-opus-5-5: {output: 128000, effort: medium}
  claude-opus-5: {price: 5.0, output: 64000, effort: high}
  claude-opus-4-6: {price: 5.0, output: 64000, effort: high}
  claude-sonnet-5: {price: 2.0, output: 64000, effort: high}
  claude-sonnet-4-6: {price: 3.0, effort: high}
  claude-sonnet-4-5: {price: 3.0}
  claude-haiku-4-5: {price: 1.0}
  claude-fable-5-1: {price: 10.0, output: 64000, effort: high}
attempts: {404: 2}
messages:
  forbidden: 'Failed to authenticate. API Error: 403 {message}'
  dropped: 'API Error: Connection dropped (ECONNRESET)'
  session_id_needs_fork: 'Error: --session-id can only be used with --continue or --resume if --fork-session
    is also specified.'
  unknown_model: '"{model}" isn''t described by this version''s model catalog; update Claude Code, or
    map it with behavesAs on a modelPicker row (or modelOverrides, if it is a provider id of a model this
    version knows). Until then auto-compact keeps this session within 200k tokens (the context window
    it assumes); if the model accepts more, append [1m] to the model name for 1M, or set CLAUDE_CODE_MAX_CONTEXT_TOKENS
    to its real window; CLAUDE_CODE_DISABLE_UNKNOWN_MODEL_WINDOW_ENFORCEMENT=1 restores the previous wait-for-the-API
    behavior.'
  folder: Directory
  mcp_pending: ⏸ Pending approval (run `claude` to approve)
  mcp_no_file: '✘ Failed to connect — ENOENT: ENOENT: no such file or directory, posix_spawn ''{command}'''
lacks:
  initialize: [host_worded_asks, host_worded_ask_rules]
  control_request: [flush]
  hook_input: [model, context_window]
  command_lifecycle: [written_at]
  task: [run_id, subagent_type, start_time]
  launch: [canContinueAgent]
  origin: [producer, runId]
  plugin: [readFromFolder, folderVersion, projectEnabled]
  system: [written_at, run_id, summary_is_report, report_message_uuids]
  assistant: [thinking_duration_ms, thinking_display, api_error, api_error_status, api_error_params, api_error_type,
    agent_id]
  result: [safety_stops, api_error, api_error_type, tool_calls, model_usage_since_last_result, begun_message_ids,
    written_at, startup_failure_reason]
  stream_event: [thinking_display, api_message_id]
  usage: [fallback_credit]
  model_usage: [cacheCreationEphemeral5mInputTokens, cacheCreationEphemeral1hInputTokens]
  tool_result_meta: [permission_decision, write_kind, call_ended, refused_by, denial_words]
  auth: [loginExpiresAt, consoleProfileSignInOffered]
init:
  type: system
  subtype: init
  cwd: null
  session_id: null
  tools: [Task, Bash, CronCreate, CronDelete, CronList, Edit, EnterWorktree, ExitWorktree, ListAgents,
    NotebookEdit, Read, ReportFindings, ScheduleWakeup, SendMessage, Skill, TaskStop, WebFetch, WebSearch,
    Workflow, Write]
  mcp_servers: []
  model: null
  permissionMode: default
  slash_commands: [deep-research, dataviz, update-config, verify, debug, code-review, simplify, batch,
    fewer-permission-prompts, doctor, loop, claude-api, workflow-authoring, run, run-skill-generator,
    agents, auto-mode-setup, autocompact, clear, color, compact, config, output-style, context, effort,
    fast, focus, heapdump, init, mcp, model, __remote-workflow, workflow-launch-exec, reload-plugins,
    reload-skills, rename, security-review, usage, insights, recap, goal, list-agents, team-onboarding]
  terminal_slash_commands: [doctor, color, focus, reload-plugins]
  apiKeySource: null
  claude_code_version: 2.1.283
  output_style: default
  agents: [claude, Explore, general-purpose, Plan, statusline-setup]
  skills: [deep-research, dataviz, update-config, verify, debug, code-review, simplify, batch, fewer-permission-prompts,
    doctor, loop, claude-api, workflow-authoring, run, run-skill-generator]
  plugins:
  - {name: agents-md, path: builtin, source: agents-md@builtin}
  capabilities: [interrupt_receipt_v1, interrupt_cancel_queued_v1, msg_lifecycle_v1, mcp_read_resource_v1,
    mcp_tool_ui_meta_v1]
  analytics_disabled: true
  product_feedback_disabled: true
  uuid: null
  memory_paths: null
  messaging_socket_path: null
  fast_mode_state: 'off'
  fast_mode_disabled_reason: sdk_opt_in_required
  per_turn_effort_active: true
  view_mode: default
initialize:
  commands:
  - {name: deep-research, description: '', argumentHint: '', builtin: true}
  - {name: dataviz, description: '', argumentHint: '', builtin: true}
  - {name: update-config, description: '', argumentHint: '', builtin: true}
  - {name: verify, description: '', argumentHint: '', builtin: true}
  - {name: debug, description: '', argumentHint: '', builtin: true}
  - name: code-review
    description: ''
    argumentHint: ''
    aliases: [review]
    builtin: true
  - {name: simplify, description: '', argumentHint: '', builtin: true}
  - {name: batch, description: '', argumentHint: '', builtin: true}
  - {name: fewer-permission-prompts, description: '', argumentHint: '', builtin: true}
  - name: doctor
    description: ''
    argumentHint: ''
    aliases: [checkup]
    builtin: true
  - name: loop
    description: ''
    argumentHint: ''
    aliases: [proactive]
    builtin: true
  - {name: claude-api, description: '', argumentHint: '', builtin: true}
  - {name: workflow-authoring, description: '', argumentHint: '', builtin: true}
  - {name: run, description: '', argumentHint: '', builtin: true}
  - {name: run-skill-generator, description: '', argumentHint: '', builtin: true}
  - {name: agents, description: '', argumentHint: '', builtin: true}
  - {name: auto-mode-setup, description: '', argumentHint: '', builtin: true}
  - {name: autocompact, description: '', argumentHint: '', builtin: true}
  - name: clear
    description: ''
    argumentHint: ''
    aliases: [reset, new]
    builtin: true
  - {name: color, description: '', argumentHint: '', builtin: true}
  - {name: compact, description: '', argumentHint: '', builtin: true}
  - name: config
    description: ''
    argumentHint: ''
    aliases: [settings]
    builtin: true
  - {name: output-style, description: '', argumentHint: '', builtin: true}
  - {name: context, description: '', argumentHint: '', builtin: true}
  - {name: effort, description: '', argumentHint: '', builtin: true}
  - {name: fast, description: '', argumentHint: '', builtin: true}
  - {name: focus, description: '', argumentHint: '', builtin: true}
  - {name: heapdump, description: '', argumentHint: '', builtin: true}
  - {name: init, description: '', argumentHint: '', builtin: true}
  - {name: mcp, description: '', argumentHint: '', builtin: true}
  - {name: model, description: '', argumentHint: '', builtin: true}
  - {name: __remote-workflow, description: '', argumentHint: '', builtin: true}
  - {name: workflow-launch-exec, description: '', argumentHint: '', builtin: true}
  - {name: reload-plugins, description: '', argumentHint: '', builtin: true}
  - {name: reload-skills, description: '', argumentHint: '', builtin: true}
  - name: rename
    description: ''
    argumentHint: ''
    aliases: [name]
    builtin: true
  - {name: security-review, description: '', argumentHint: '', builtin: true}
  - name: usage
    description: ''
    argumentHint: ''
    aliases: [cost, stats]
    builtin: true
  - {name: insights, description: '', argumentHint: '', builtin: true}
  - {name: recap, description: '', argumentHint: '', builtin: true}
  - {name: goal, description: '', argumentHint: '', builtin: true}
  - name: list-agents
    description: ''
    argumentHint: ''
    aliases: [peers]
    builtin: true
  - {name: team-onboarding, description: '', argumentHint: '', builtin: true}
  agents:
  - {name: claude, description: ''}
  - {name: Explore, description: '', model: inherit}
  - {name: general-purpose, description: ''}
  - {name: Plan, description: '', model: inherit}
  - {name: statusline-setup, description: '', model: sonnet}
  output_style: default
  available_output_styles: [default, Proactive, Concise, Explanatory, Learning]
  user_output_styles_dir: null
  models:
  - value: default
    resolvedModel: claude-opus-5-5[1m]
    displayName: Default (recommended)
    description: ''
    supportsEffort: true
    supportedEffortLevels: [low, medium, high, xhigh, max]
    supportsAdaptiveThinking: true
    supportsFastMode: true
    supportsAutoMode: true
  - value: opus[1m]
    resolvedModel: claude-opus-5-5[1m]
    displayName: Opus (1M context)
    description: ''
    supportsEffort: true
    supportedEffortLevels: [low, medium, high, xhigh, max]
    supportsAdaptiveThinking: true
    supportsFastMode: true
    supportsAutoMode: true
  - value: claude-fable-5-1
    resolvedModel: claude-fable-5-1
    displayName: Fable
    description: ''
    supportsEffort: true
    supportedEffortLevels: [low, medium, high, xhigh, max]
    supportsAdaptiveThinking: true
    supportsAutoMode: true
  - value: sonnet
    resolvedModel: claude-sonnet-5
    displayName: Sonnet
    description: ''
    supportsEffort: true
    supportedEffortLevels: [low, medium, high, xhigh, max]
    supportsAdaptiveThinking: true
    supportsAutoMode: true
  - value: sonnet[1m]
    resolvedModel: claude-sonnet-5[1m]
    displayName: Sonnet 5 (1M context)
    description: ''
    supportsEffort: true
    supportedEffortLevels: [low, medium, high, xhigh, max]
    supportsAdaptiveThinking: true
    supportsAutoMode: true
  - {value: haiku, resolvedModel: claude-haiku-4-5-20251001, displayName: Haiku, description: ''}
  account: null
  pid: null
  current_permission_mode: default
  analytics_disabled: true
  remote_control_auto_enable: false
  remote_control_auto_connect_default: false
  remote_control_available: false
  remote_control_auto_on_by_default: false
  ide_rc_auto_enable_gate: false
  fast_mode_state: 'off'
  fast_mode_disabled_reason: sdk_opt_in_required
  session_state: idle
commands:
  ? ''
  : arguments: '[prompt]'
    options: [--add-dir <directories...>, --agent <agent>, --agents <json-or-file>, --allow-dangerously-skip-permissions,
      '--allowedTools, --allowed-tools <tools...>', --append-system-prompt <prompt>, --autocompact <auto|tokens>,
      --ax-screen-reader, '--bg, --background', --bare, --betas <betas...>, --brief, --chrome, --client-data-url
        <url>, '--cloud [description|session_id|url]', '-c, --continue', --dangerously-skip-permissions,
      '-d, --debug [filter]', --debug-file <path>, --disable-slash-commands, '--disallowedTools, --disallowed-tools
        <tools...>', --effort <level>, --environment <environment_id>, --exclude-dynamic-system-prompt-sections,
      --fallback-model <model>, --file <specs...>, --fork-session, --forward-subagent-text, '--from-pr
        [value]', '-h, --help', --ide, --include-hook-events, --include-partial-messages, --input-format
        <format>, --json-schema <schema>, --max-budget-usd <amount>, --mcp-config <configs...>, --model
        <model>, '-n, --name <name>', --no-chrome, --no-session-persistence, --output-format <format>,
      --permission-mode <mode>, --permission-prompts <target>, --plugin-dir <path>, --plugin-url <url>,
      '-p, --print', '--prompt-suggestions [value]', '--remote-control [name]', --remote-control-session-name-prefix
        <prefix>, --replay-user-messages, --restricted, '-r, --resume [value]', --safe-mode, --session-id
        <uuid>, --setting-sources <sources>, --settings <file-or-json>, --strict-mcp-config, --system-prompt
        <prompt>, --system-prompt-snapshot <on|off>, '--teleport [session]', --tmux, --tools <tools...>,
      --verbose, '-v, --version', '-w, --worktree [name]']
    hidden: [--advisor <model>, --agent-id <id>, --agent-name <name>, --append-subagent-system-prompt
        <prompt>, --append-subagent-system-prompt-file <file>, --append-system-prompt-file <file>, --await-claim,
      --await-initialize, --channels <servers...>, --dangerously-load-development-channels <servers...>,
      --debug-to-stderr, --deep-link-cwd-b64 <b64>, --deep-link-last-fetch <ms>, --deep-link-origin, --deep-link-repo
        <slug>, --enable-auth-status, --enable-auto-mode, --inherit-permission-mode <mode>, --init, --init-only,
      --maintenance, --managed-settings <json>, --max-thinking-tokens <tokens>, --max-turns <turns>, --parent-session-id
        <id>, --permission-prompt-tool <tool>, --plan-mode-instructions <instructions>, --plan-mode-required,
      --plugin-dir-no-mcp <path>, --prefill <text>, --prefill-b64 <b64>, --project-config-root <dir>,
      '--rc [value]', '--remote [value]', --resume-drops-turn <message id>, --resume-session-at <message
        id>, --rewind-files <user-message-id>, --sdk-url <url>, --session-mirror, --system-prompt-file
        <file>, --task-budget <tokens>, --team-name <name>, --teammate-mode <mode>, --thinking <mode>,
      --thinking-display <display>, --watch-artifact <artifact>, --watch-artifact-no-autoreact <artifact>,
      --workload <tag>]
    choices:
      --input-format: [text, stream-json]
      --output-format: [text, json, stream-json]
      --permission-mode: [acceptEdits, auto, bypassPermissions, manual, dontAsk, plan]
      --permission-prompts: [host, none]
      --prompt-suggestions: ['true', 'false', '1', '0', 'yes', 'no', 'on', 'off']
      --system-prompt-snapshot: ['on', 'off']
      --inherit-permission-mode: [acceptEdits, auto, bypassPermissions, manual, dontAsk, plan]
      --teammate-mode: [auto, tmux, iterm2, in-process]
      --thinking: [enabled, adaptive, disabled]
      --thinking-display: [summarized, omitted, highlights]
  agents:
    options: [--add-dir <directory>, --agent <agent>, --all, --allow-dangerously-skip-permissions, --cwd
        <path>, --dangerously-skip-permissions, --effort <level>, '-h, --help', --json, --mcp-config <config>,
      --model <model>, --permission-mode <mode>, --plugin-dir <path>, --restricted, --setting-sources
        <sources>, --settings <file-or-json>, --strict-mcp-config]
  attach: {arguments: <id>}
  auth:
    options: ['-h, --help']
  auth login:
    options: [--claudeai, --console, --email <email>, '-h, --help', --sso]
  auth logout:
    options: ['-h, --help']
  auth status:
    options: ['-h, --help', --json, --text]
  auto-mode:
    options: ['-h, --help']
  auto-mode config:
    options: ['-h, --help']
  auto-mode critique:
    options: ['-h, --help', --model <model>]
  auto-mode defaults:
    options: ['-h, --help', --label <prefix>]
  auto-mode reset:
    options: ['-h, --help', '-y, --yes']
  doctor:
    options: ['-h, --help']
  gateway:
    options: [--config <path>, '-h, --help']
  import:
    arguments: '[source]'
    options: [--dry-run, '-h, --help', --yes]
  install:
    arguments: '[target]'
    options: [--force, '-h, --help']
  logs: {arguments: <id>}
  mcp:
    options: ['-h, --help']
  mcp add:
    arguments: <name> <commandOrUrl> [args...]
    options: [--callback-port <port>, --client-id <clientId>, --client-secret, '-e, --env <env...>', '-H,
        --header <header...>', '-h, --help', '-s, --scope <scope>', '-t, --transport <transport>']
  mcp add-from-claude-desktop:
    options: ['-h, --help', '-s, --scope <scope>']
  mcp add-json:
    arguments: <name> <json>
    options: [--client-secret, '-h, --help', '-s, --scope <scope>']
  mcp get:
    arguments: <name>
    options: ['-h, --help']
  mcp list:
    options: ['-h, --help']
  mcp login:
    arguments: <name>
    options: ['-h, --help', --no-browser]
  mcp logout:
    arguments: <name>
    options: ['-h, --help']
  mcp remove:
    arguments: <name>
    options: ['-h, --help', '-s, --scope <scope>']
  mcp reset-project-choices:
    options: ['-h, --help']
  mcp serve:
    options: ['-d, --debug', '-h, --help', --verbose]
  plugin:
    aliases: [plugins]
    options: ['-h, --help']
  plugin details:
    arguments: <name>
    options: ['-h, --help']
  plugin disable:
    arguments: '[plugin]'
    options: ['-a, --all', '-h, --help', --json, '-s, --scope <scope>']
  plugin enable:
    arguments: <plugin>
    options: ['-h, --help', --json, '-s, --scope <scope>']
  plugin eval:
    arguments: '[target]'
    options: [--ablation <mode>, --allow-real-servers, --allow-tools <tools...>, --case <glob>, '-j, --concurrency
        <n>', --eval-dir <dir>, '-h, --help', '--json [path]', --judge-model <model>, --keep-temp, --max-cost-usd
        <usd>, --mocks <mode>, --model <model>, --no-publish, --no-scaffold, --output-dir <dir>, --publish-report,
      --report <path>, --runs <n>, --scaffold, --tag <tag...>, --threshold <0..1>, --trust-plugin, --verbose]
  plugin eval init:
    arguments: '[name]'
    options: [--bare, --eval-dir <dir>, '-h, --help', '-i, --interactive']
  plugin init:
    arguments: <name>
    aliases: [new]
    options: [--author <name>, --author-email <email>, --description <text>, '-f, --force', '-h, --help',
      --with <components...>]
  plugin install:
    arguments: <plugin>
    aliases: [i]
    options: [--accept-command <sha256>, --config <key=value>, '-h, --help', --json, --registry <url>,
      '-s, --scope <scope>', '-y, --yes']
  plugin list:
    options: [--available, '-h, --help', --json]
  plugin marketplace:
    options: ['-h, --help']
  plugin marketplace add:
    arguments: <source>
    options: [--claudeai, '-h, --help', --scope <scope>, --sparse <paths...>]
  plugin marketplace list:
    options: ['-h, --help', --json]
  plugin marketplace remove:
    arguments: <name>
    aliases: [rm]
    options: ['-h, --help', --scope <scope>]
  plugin marketplace update:
    arguments: '[name]'
    options: ['-h, --help']
  plugin prune:
    aliases: [autoremove]
    options: [--dry-run, '-h, --help', '-s, --scope <scope>', '-y, --yes']
  plugin tag:
    arguments: '[path]'
    options: [--dry-run, '-f, --force', '-h, --help', '-m, --message <msg>', --push, --remote <name>]
  plugin uninstall:
    arguments: <plugin>
    aliases: [remove]
    options: ['-h, --help', --json, --keep-data, --prune, '-s, --scope <scope>', '-y, --yes']
  plugin update:
    arguments: <plugin>
    options: [--accept-command <sha256>, '-h, --help', --json, '-s, --scope <scope>', '-y, --yes']
  plugin validate:
    arguments: <path>
    options: ['-h, --help', --json, --strict]
  project:
    options: ['-h, --help']
  project purge:
    arguments: '[path]'
    options: [--all, --dry-run, '-h, --help', '-i, --interactive', '-y, --yes']
  respawn: {arguments: <id>|--all}
  rm: {arguments: '<id> [--discard-unpushed <commit>@<worktree-id>] [--force-remove-worktree <worktree-id>]'}
  setup-token:
    options: ['-h, --help']
  stop:
    arguments: <id>
    aliases: [kill]
  ultrareview:
    arguments: '[target]'
    options: ['-h, --help', --json, --no-post, --post, --timeout <minutes>]
  update:
    aliases: [upgrade]
    options: ['-h, --help']
