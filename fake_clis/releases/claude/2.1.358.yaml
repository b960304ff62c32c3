# claude 2.1.358. `aliases`, `init`, `initialize` and `commands` were read from the installed CLI.
# The rest is kept by hand, and `bridge-conformance verify` shows where it is wrong.
quirks: [joins-text-blocks, prints-every-result, empty-model-is-default, explains-swallowed-prompt, warns-of-bad-settings,
  refuses-command-words, counts-broken-responses, notifies-before-listing, lists-built-ins, session-state]
aliases:
  default: claude-opus-5-6
  opus: claude-opus-5-6
  sonnet: claude-sonnet-5-6
  haiku: claude-haiku-5-5
  fable: claude-fable-5-2
  best: claude-opus-5-6
  opusplan: claude-sonnet-5-6
  opus[1m]: claude-opus-5-6
  sonnet[1m]: claude-sonnet-5-6
models:
  unknown: {context: 1000000, effort: high}
  claude-opus-5-6:
    context: 1000000
    output: 128000
    effort: medium
    steps_down: [claude-opus-5-5, claude-opus-5]
  claude-opus-5-5: {context: 1000000, output: 128000, effort: medium}
  claude-opus-5: {price: 5.0, context: 1000000, output: 64000, effort: high}
  claude-opus-4-6: {price: 5.0, output: 64000, effort: high}
  claude-sonnet-5-6:
    price: 2.0
    context: 1000000
    output: 128000
    effort: medium
    steps_down: [claude-sonnet-5-5, claude-sonnet-5]
  claude-sonnet-5-5: {price: 2.0, context: 1000000, output: 128000, effort: medium}
  claude-sonnet-5: {price: 2.0, context: 1000000, output: 64000, effort: high}
  claude-sonnet-4-6: {price: 3.0, effort: high}
  claude-sonnet-4-5: {price: 3.0}
  claude-haiku-5-5: {price: 0.1, context: 1000000, output: 128000, effort: medium}
  claude-haiku-4-5: {price: 1.0}
  claude-fable-5-2: {price: 8.0, context: 1000000, output: 128000, effort: medium}
attempts: {400: 4, 404: 2}
messages:
  forbidden: 'API Error: 403 {message}'
  dropped: 'API Error: Connection dropped (ECONNRESET). Check the gateway set in ANTHROPIC_BASE_URL, then
    try again.'
  session_id_needs_fork: 'Error: --session-id with --continue or --resume also needs --fork-session.'
  unknown_model: Claude Code doesn't recognize the model "{model}", so it assumes a context window of
    1m tokens. Update Claude Code, or see https://code.claude.com/docs/en/model-config#correct-the-window-for-a-gateway-or-custom-model-id
    to set the window.
  folder: Folder
  mcp_pending: ⏸ Pending approval (run `claude` here and approve when asked)
  mcp_unchecked: '- Not checked (folder not trusted; run `claude` here)'
  mcp_no_file: '✘ Failed to connect — ENOENT: no such file or directory, posix_spawn ''{command}'''
lacks: {}
init:
  type: system
  subtype: init
  cwd: null
  session_id: null
  tools: [Task, Bash, CronCreate, CronDelete, CronList, Edit, EnterWorktree, ExitWorktree, ListAgents,
    Monitor, NotebookEdit, Read, ReportFindings, ScheduleWakeup, SendMessage, Skill, TaskStop, ToolSearch,
    WebFetch, WebSearch, Workflow, Write]
  mcp_servers: []
  model: null
  permissionMode: default
  slash_commands: [compact, clear, goal, usage, code-review, context, loop, reload-skills, deep-research,
    dataviz, update-config, verify, debug, simplify, batch, fewer-permission-prompts, doctor, claude-api,
    workflow-authoring, run, run-skill-generator, plugin-authoring, agents, auto-mode-setup, autocompact,
    color, config, output-style, effort, fast, focus, heapdump, init, mcp, model, __remote-workflow, workflow-launch-exec,
    reload-plugins, rename, security-review, insights, recap, list-agents, team-onboarding]
  terminal_slash_commands: [doctor, color, focus, reload-plugins]
  apiKeySource: null
  claude_code_version: 2.1.358
  output_style: default
  agents: [claude, Explore, general-purpose, Plan, statusline-setup]
  skills: [deep-research, dataviz, update-config, verify, debug, code-review, simplify, batch, fewer-permission-prompts,
    doctor, loop, claude-api, workflow-authoring, run, run-skill-generator, plugin-authoring]
  plugins:
  - {name: cc-plugin-agents-md, path: builtin, source: cc-plugin-agents-md@builtin}
  - {name: cc-plugin-privacy, path: builtin, source: cc-plugin-privacy@builtin}
  - {name: cc-plugin-plugin-authoring, path: builtin, source: cc-plugin-plugin-authoring@builtin}
  - {name: cc-plugin-flag-gate, path: builtin, source: cc-plugin-flag-gate@builtin}
  - {name: cc-plugin-flag, path: builtin, source: cc-plugin-flag@builtin}
  - {name: cc-plugin-verbs, path: builtin, source: cc-plugin-verbs@builtin}
  capabilities: [interrupt_receipt_v1, interrupt_cancel_queued_v1, interrupt_send_now_v1, interrupt_requeue_taken_v1,
    msg_lifecycle_v1, request_marker_lists_v1, ask_user_question_unanswered_v1, lifecycle_wakeup_source_v1,
    sdk_mcp_tools_list_changed, sdk_mcp_manifests, mcp_read_resource_v1, mcp_tool_ui_meta_v1, ui_surface_v1,
    mcp_call_result_not_for_model_v1, mcp_call_soft_error_result_v1, mcp_call_check_permissions_v1, voice_call_talk_line_v1,
    'voice_call_talk_line_v1:next', withdrawn_files_note_v2, withdrawn_tools_v1, file_attachments_keep_existing_v1,
    ui_pane_widget_v1, reload_plugins_refuse_if_busy_v1, get_usage_detached_v1, ask_remote_control_permission_v1,
    mcp_set_servers_starts_in_v1, rewind_replaces_restart_v1, rewind_replaces_restart_v2, rewind_refuse_if_open_elsewhere_v1,
    draft_activity_no_model_request_v1, notification_turn_card_host_v1, lifecycle_idle_v1, comment_images_v1,
    rewind_if_unanswered_v1]
  analytics_disabled: true
  product_feedback_disabled: true
  served_by_anthropic: false
  uuid: null
  sandbox_enabled: false
  memory_paths: null
  original_cwd: null
  additional_directories: []
  messaging_socket_path: null
  fast_mode_state: 'off'
  fast_mode_disabled_reason: sdk_opt_in_required
  per_turn_effort_active: true
  ultrathink_available: false
  ultrathink_typed_raises: false
  view_mode: default
  written_at: null
initialize:
  commands:
  - {name: compact, description: '', argumentHint: '', builtin: true, hostLineRunsOwn: true}
  - name: clear
    description: ''
    argumentHint: ''
    aliases: [reset, new]
    builtin: true
  - {name: goal, description: '', argumentHint: '', builtin: true}
  - name: usage
    description: ''
    argumentHint: ''
    aliases: [cost, stats]
    builtin: true
  - name: code-review
    description: ''
    argumentHint: ''
    aliases: [review]
    builtin: true
    menuDescription: Review the current diff or a PR for bugs
  - {name: context, description: '', argumentHint: '', builtin: true}
  - name: loop
    description: ''
    argumentHint: ''
    aliases: [proactive]
    builtin: true
    menuDescription: Repeat a prompt or command on an interval (e.g. /loop 5m /foo)
  - {name: reload-skills, description: '', argumentHint: '', builtin: true}
  - {name: deep-research, description: '', argumentHint: '', builtin: true, source: workflow, descriptionEnding: ' (dynamic
      workflow)'}
  - {name: dataviz, description: '', argumentHint: '', builtin: true, menuDescription: Chart and dashboard
      design guidance}
  - {name: update-config, description: '', argumentHint: '', builtin: true, menuDescription: 'Change settings:
      hooks, permissions, environment variables'}
  - {name: verify, description: '', argumentHint: '', builtin: true, menuDescription: Try your change
      and report if it works}
  - {name: debug, description: '', argumentHint: '', builtin: true, menuDescription: Turn on debug logging
      and investigate problems}
  - {name: simplify, description: '', argumentHint: '', builtin: true, menuDescription: Clean up the changed
      code without changing behavior}
  - {name: batch, description: '', argumentHint: '', builtin: true, menuDescription: Plan a large change;
      background agents each open a PR}
  - {name: fewer-permission-prompts, description: '', argumentHint: '', builtin: true, menuDescription: Pre-approve
      safe read-only commands based on your usage}
  - name: doctor
    description: ''
    argumentHint: ''
    aliases: [checkup]
    builtin: true
    menuDescription: 'Health-check your setup and fix issues: installation, unused extensions, duplicated
      or bloated memory files, slow hooks, updates, permissions'
  - {name: claude-api, description: '', argumentHint: '', builtin: true, menuDescription: Build and debug
      apps that use the Claude API}
  - {name: workflow-authoring, description: '', argumentHint: '', builtin: true, menuDescription: Load
      the reference for writing Workflow tool scripts}
  - {name: run, description: '', argumentHint: '', builtin: true, menuDescription: Launch this project’s
      app to see your change working}
  - {name: run-skill-generator, description: '', argumentHint: '', builtin: true, menuDescription: Create
      a skill that knows how to run this project’s app}
  - {name: plugin-authoring, description: '', argumentHint: '', builtin: true, menuDescription: 'Write
      a mod: a live pane, view or behaviour change in Claude Code'}
  - {name: agents, description: '', argumentHint: '', builtin: true}
  - {name: auto-mode-setup, description: '', argumentHint: '', builtin: true, hostLineRunsOwn: true}
  - {name: autocompact, description: '', argumentHint: '', builtin: true, hostLineRunsOwn: true}
  - {name: color, description: '', argumentHint: '', builtin: true}
  - name: config
    description: ''
    argumentHint: ''
    aliases: [settings]
    builtin: true
  - {name: output-style, description: '', argumentHint: '', builtin: true}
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
  - name: rename
    description: ''
    argumentHint: ''
    aliases: [name]
    builtin: true
  - {name: security-review, description: '', argumentHint: '', builtin: true}
  - {name: insights, description: '', argumentHint: '', builtin: true}
  - {name: recap, description: '', argumentHint: '', builtin: true}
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
    resolvedModel: claude-opus-5-6
    displayName: Default (recommended)
    description: ''
    supportsEffort: true
    supportedEffortLevels: [low, medium, high, xhigh, max]
    supportsAdaptiveThinking: true
    supportsAutoMode: true
    supportsThinkingOff: false
  - value: opus
    resolvedModel: claude-opus-5-6
    displayName: Opus
    description: ''
    supportsEffort: true
    supportedEffortLevels: [low, medium, high, xhigh, max]
    supportsAdaptiveThinking: true
    supportsAutoMode: true
    supportsThinkingOff: false
  - value: fable
    resolvedModel: claude-fable-5-2
    displayName: Fable
    description: ''
    supportsEffort: true
    supportedEffortLevels: [low, medium, high, xhigh, max]
    supportsAdaptiveThinking: true
    supportsFastMode: true
    supportsAutoMode: true
    supportsThinkingOff: false
  - value: sonnet
    resolvedModel: claude-sonnet-5-6
    displayName: Sonnet
    description: ''
    supportsEffort: true
    supportedEffortLevels: [low, medium, high, xhigh, max]
    supportsAdaptiveThinking: true
    supportsAutoMode: true
    supportsThinkingOff: false
  - value: haiku
    resolvedModel: claude-haiku-5-5
    displayName: Haiku
    description: ''
    supportsEffort: true
    supportedEffortLevels: [low, medium, high, xhigh, max]
    supportsAdaptiveThinking: true
    supportsAutoMode: true
    supportsThinkingOff: false
  account: null
  pid: null
  claude_code_version: 2.1.358
  current_permission_mode: default
  hook_on_failure_supported: true
  hooks_when_unanswered_kept: 0
  other_hook_ask_outranks_host: true
  feedback_mode: {kind: disabled}
  analytics_disabled: true
  sandbox_enabled: false
  remote_control_auto_enable: false
  remote_control_auto_connect_default: false
  remote_control_available: false
  remote_control_auto_on_by_default: false
  ide_rc_auto_enable_gate: false
  fast_mode_state: 'off'
  fast_mode_disabled_reason: sdk_opt_in_required
  session_state: idle
  capabilities: [ui_surface_v1, mcp_call_result_not_for_model_v1, mcp_call_soft_error_result_v1, mcp_call_check_permissions_v1,
    voice_call_talk_line_v1, 'voice_call_talk_line_v1:next', ui_pane_widget_v1, reload_plugins_refuse_if_busy_v1,
    get_usage_detached_v1, ask_remote_control_permission_v1, mcp_set_servers_starts_in_v1, side_question_message_v1,
    side_question_hooks_v1, quick_reply_v1, quick_reply_held_v1, rewind_replaces_restart_v1, rewind_replaces_restart_v2,
    rewind_refuse_if_open_elsewhere_v1, rewind_if_unanswered_v1, draft_activity_no_model_request_v1]
  work_in_flight:
    background_tasks: 0
    session_crons: 0
    session_cron_list: []
    busy: false
commands:
  ? ''
  : arguments: '[prompt]'
    options: [--add-dir <directories...>, --agent <agent>, --agents <json-or-file>, --allow-account-switch,
      --allow-dangerously-skip-permissions, '--allowedTools, --allowed-tools <tools...>', --append-system-prompt
        <prompt>, --autocompact <auto|tokens>, --ax-screen-reader, '--bg, --background', --bare, --betas
        <betas...>, --brief, --chrome, '--cloud [description|session_id|url]', '-c, --continue', --dangerously-skip-permissions,
      '-d, --debug [filter]', --debug-file <path>, --desktop, --disable-slash-commands, '--disallowedTools,
        --disallowed-tools <tools...>', --effort <level>, --environment <environment_id>, --exclude-dynamic-system-prompt-sections,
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
        <prompt>, --append-subagent-system-prompt-file <file>, --append-system-prompt-file <file>, --attach-serve
        <session_id>, --await-initialize, --channels <servers...>, --checkout-stand-in <checkout-and-folder...>,
      --client-data-url <url>, --correlation-id <id>, --dangerously-load-development-channels <servers...>,
      --debug-to-stderr, --deep-link-cwd-b64 <b64>, --enable-auth-status, --enable-auto-mode, --forward-home-settings
        <true|false>, --init, --init-only, --initialize-fields <names>, --maintenance, --managed-settings
        <json>, --max-thinking-tokens <tokens>, --max-turns <turns>, --messaging-socket-path <path>, --metadata
        <key=value>, --on-branch <branch>, --parent-session-id <id>, --permission-prompt-tool <tool>,
      --plan-mode-instructions <instructions>, --plan-mode-required, --plugin-dir-no-mcp <path>, --pool
        <pool_id>, --prefill <text>, --prefill-b64 <b64>, --proactivity <level>, --project-config-root
        <dir>, '--rc [value]', --ref <ref>, '--remote [value]', --resume-drops-turn <message id>, --resume-session-at
        <message id>, --rewind-files <user-message-id>, --sdk-url <url>, --session-mirror, --system-prompt-file
        <file>, --task-budget <tokens>, --team-name <name>, --teammate-mode <mode>, --thinking <mode>,
      --thinking-display <display>, --tree-ready-file <file>, --watch-artifact <artifact>, --workload
        <tag>]
    choices:
      --input-format: [text, stream-json]
      --output-format: [text, json, stream-json]
      --permission-mode: [acceptEdits, auto, bypassPermissions, manual, dontAsk, plan]
      --permission-prompts: [host, none]
      --prompt-suggestions: ['true', 'false', '1', '0', 'yes', 'no', 'on', 'off']
      --system-prompt-snapshot: ['on', 'off']
      --forward-home-settings: ['true', 'false', '1', '0']
      --proactivity: [ask, default, proactive]
      --teammate-mode: [auto, tmux, iterm2, in-process]
      --thinking: [enabled, adaptive, disabled]
      --thinking-display: [summarized, omitted, highlights]
  accept-program:
    arguments: '[path]'
    options: ['-h, --help']
  agents:
    options: [--add-dir <directory>, --agent <agent>, --all, --allow-dangerously-skip-permissions, --cwd
        <path>, --dangerously-skip-permissions, --effort <level>, '-h, --help', --json, --mcp-config <config>,
      --model <model>, --permission-mode <mode>, --plugin-dir <path>, --restricted, --setting-sources
        <sources>, --settings <file-or-json>, --strict-mcp-config]
  attach: {arguments: <id|name>}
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
    options: [--check <checks...>, --config <path>, '-h, --help']
  import:
    arguments: '[source]'
    options: [--dry-run, '-h, --help', --yes]
  install:
    arguments: '[target]'
    options: [--force, '-h, --help']
  logs: {arguments: <id|name>}
  mcp:
    options: ['-h, --help']
  mcp add:
    arguments: <name> <commandOrUrl> [args...]
    options: [--callback-port <port>, --client-id <clientId>, --client-secret, '-e, --env <env...>', '-H,
        --header <header...>', '-h, --help', '-s, --scope <scope>', '-t, --transport <transport>', --web]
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
    hidden: [--json]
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
  plugin configure:
    arguments: <plugin>
    options: ['-h, --help', --json, --values-stdin]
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
        <n>', --disallow-tools <tools...>, --eval-dir <dir>, '-h, --help', '--json [path]', --judge-model
        <model>, --keep-temp, --max-cost-usd <usd>, --mocks <mode>, --model <model>, --no-publish, --no-scaffold,
      --output-dir <dir>, --publish-report, --report <path>, --runs <n>, --scaffold, --tag <tag...>, --threshold
        <0..1>, --trust-plugin, --verbose]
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
    options: [--accept-command <sha256>, --config <key=value>, '-h, --help', --json, --marketplace <source>,
      '-s, --scope <scope>', '-y, --yes']
  plugin list:
    options: [--available, '--data-size [plugin]', '-h, --help', --json]
  plugin marketplace:
    options: ['-h, --help']
  plugin marketplace add:
    arguments: <source>
    options: [--claudeai, '-h, --help', --json, --scope <scope>, --sparse <paths...>]
  plugin marketplace list:
    options: ['-h, --help', --json]
  plugin marketplace remove:
    arguments: <name>
    aliases: [rm]
    options: ['-h, --help', --json, --scope <scope>]
  plugin marketplace update:
    arguments: '[name]'
    options: ['-h, --help', --json]
  plugin prune:
    aliases: [autoremove]
    options: [--dry-run, '-h, --help', '-s, --scope <scope>', '-y, --yes']
  plugin restore-set-aside:
    arguments: <plugin>
    options: [--discard, '-h, --help']
  plugin tag:
    arguments: '[path]'
    options: [--dry-run, '-f, --force', '-h, --help', '-m, --message <msg>', --push, --remote <name>]
  plugin test:
    arguments: '[dir]'
    options: ['-h, --help']
  plugin uninstall:
    arguments: <plugin>
    aliases: [remove]
    options: ['-h, --help', --json, --keep-data, --prune, '-s, --scope <scope>', '-y, --yes']
  plugin update:
    arguments: <plugin>
    options: [--accept-command <sha256>, '-h, --help', --json, '-s, --scope <scope>', '-y, --yes']
  plugin validate:
    arguments: <path>
    options: ['-h, --help', --json, --profile <name>, --strict]
  purge:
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
    options: ['-h, --help', --json, --no-post, --post, --timeout <minutes>, --trust-workspace]
  update:
    aliases: [upgrade]
    options: ['-h, --help']
