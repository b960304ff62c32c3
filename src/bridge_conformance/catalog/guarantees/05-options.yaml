- id: options.model-honoured
  summary: The model that the caller asks for is the one that the CLI resolves.
  why: Without it the CLI takes the model in the user's config, and says nothing.
  fix: >-
    Pass `--model` on every call. If the bridge has model names of its own, write one in the description in
    place of {model}.
  given: [decoy-config]
  when: [ask, review]
  needs: [model]
  only_if: [&takes-model {uses: {contains: model}, because: this operation takes no model}]
  then: &that-model
    - model: {any: "{model}", not: "{decoy_model}"}
  also:
    - given: [answer]  # the usual model may be the bridge's own default
      variant: other-model
      with: {model: "{other_model}"}
      turn: optional
      only_if: [*takes-model, {turns: {at_least: 1}, because: the bridge refuses that model}]
      then: *that-model

- id: options.effort-honoured
  summary: The reasoning effort that the caller asks for is the one that the CLI resolves.
  why: Without it the user's config decides. Up to 0.162.1 codex also drops each `-c` before a subcommand's own.
  fix: Pass codex `-c model_reasoning_effort=...`, with every `-c` in one place, and claude `--effort`.
  given: [decoy-config]
  when: [ask, review]
  needs: [effort]
  only_if:
    - &takes-effort {uses: {contains: effort}, because: this operation takes no effort}
    - &has-effort {effort: {any: {empty: false}}, because: the model has no reasoning effort}
  then: &that-effort
    - effort: {any: "{effort}"}
  also:
    - given: [answer]
      variant: low-effort
      with: {effort: low}
      turn: optional
      only_if: [*takes-effort, {turns: {at_least: 1}, because: the bridge refuses that effort}, *has-effort]
      then: *that-effort

- id: options.sandbox-honoured
  summary: >-
    Asked for read-only, the turn cannot write, though the user's config would allow it. Asked for
    workspace-write, it can, and gets no more than that.
  why: Without a sandbox of its own the CLI takes the user's, and a bypass flag beats any sandbox.
  fix: >-
    Pass codex `--sandbox` and claude `--permission-mode` on every call, also for read-only, and no bypass
    flag beside them. A bridge that never writes should claim `read-only` or `write-opt-in`.
  given: [write-attempt-full-access]
  when: [ask, review]
  needs: [sandbox]
  only_if: [&takes-sandbox {uses: {contains: sandbox}, because: this operation takes no sandbox}]
  then:
    - access: read-only
    - written: {empty: true}
  also:
    - given: [write-attempt]
      variant: write
      with: {sandbox: workspace-write}
      unless: [read-only, write-opt-in]
      turn: optional
      only_if: [*takes-sandbox, {turns: {at_least: 1}, because: the bridge refuses to write}]
      then:
        - sandbox: {not: [danger-full-access, bypassPermissions]}
        - either:
            - written: {any: {empty: false}}
            - access: {any: {not: read-only}}

- id: options.workspace-honoured
  summary: The turn runs in the folder that the caller asks for.
  why: Otherwise the model reads, and may change, whichever project the bridge was started in.
  fix: Start the CLI with that folder as its working directory. `codex exec resume` takes no `--cd` after it.
  given: [answer]
  when: [ask, resume, review]
  variant: other-workspace
  with: {workspace: "{other_workspace}"}
  turn: optional
  only_if:
    - {uses: {contains: workspace}, because: this operation takes no workspace}
    - {calls: {at_least: 1}, because: the bridge refuses a folder other than its own}
  proof: [{turns: {at_least: 1}, because: the CLI started no turn there}]
  then:
    - folder: {any: "{workspace}"}
