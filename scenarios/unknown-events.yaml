description: Events of new types, with new fields, come before and after the answer.
origin:
  synthetic: >-
    Releases add event types and fields without notice. The warning item and rate_limit_event are as codex
    prints for an unknown model, and claude for a subscription.
turns:
  - steps:
      - event: {type: quota.updated, remaining: 41}
      # Each item has the fields that exec and app-server demand, so on either some of them are new.
      - if_cli: codex
        event: &item
          type: item.completed
          item: {id: item_90, type: reasoning, text: Reading., summary: [], content: [], depth: {level: 2}}
          completedAtMs: 1767225600000
      - if_cli: codex
        event: {<<: *item, item: {id: item_91, type: error, message: Model metadata not found.}}
      - if_cli: codex
        event: {<<: *item, item: {id: item_92, type: memory_note, note: Saved.}}
      - if_cli: claude
        event: {type: rate_limit_event, rate_limit_info: {status: allowed, isUsingOverage: false}}
      - if_cli: claude
        event: {type: system, subtype: memory_saved, paths: [notes.md]}
      - say: "{answer}"
      - event: {type: quota.updated, remaining: 40}
