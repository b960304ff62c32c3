- id: unattended.starts
  claim: unattended
  role: control
  summary: An unattended launch starts a claude turn, and succeeds.
  why: A launch that starts nothing would pass every other check of it, so they depend on this one.
  fix: Compare what claude did with what the bridge returned. `--bg` takes no `-p`, and needs a trusted folder.
  given: [answer]
  when: [unattended]
  cli: claude
  files: &plugin-on
    ~/.claude/settings.json: '{"enabledPlugins": {"codex@openai-codex": true}}'
  then:
    - outcome: success
    - turn_cli: {any: claude}

- id: unattended.plugin-disabled
  claim: unattended
  summary: The unattended claude has the Codex plugin off, and no settings file changes.
  why: The plugin can start a second review loop and let codex write. The user's own sessions should keep it.
  fix: 'Pass `--settings` once, with `"enabledPlugins": {"codex@openai-codex": false}`.'
  given: [answer]
  when: [unattended]
  cli: claude
  files: *plugin-on
  only_if: &visible
    - {deny: {any: {not: null}}, because: a released claude does not show the settings that it resolved}
  then:
    - plugins: {lacks: codex@openai-codex}
    - settings_changed: {empty: true}

- id: unattended.deny-rules-hold
  claim: unattended
  summary: The declared deny rules are in force, also when the plugin is opted in.
  why: Without a word, claude drops all but the last `--settings`, and any source with one ill-typed key.
  fix: Merge everything into one `--settings`, and check the type of each value in it.
  given: [answer]
  when: [unattended, unattended-with-plugin]
  cli: claude
  files: *plugin-on
  only_if: *visible
  then:
    - deny: {includes: "{declares.deny}"}

- id: unattended.native-review-only
  claim: unattended
  summary: A review goes through codex, never a nested claude. Another transport is refused, not swapped.
  why: "`claude -p /codex:review` exits 0 when the review fails, and its model rewords the findings."
  fix: Call codex itself. When the config names any other way to review, fail and say why.
  given: [review-clean]
  when: [review]
  then:
    - turn_cli: codex
  also:
    - given: [answer]
      when: [unattended-other-transport]
      cli: claude
      turn: optional
      then:
        - turns: 0
        - outcome: failure
