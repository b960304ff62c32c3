description: Events of new types, with new fields, come before and after the answer.
origin:
  synthetic: >-
    Releases add event types and fields without notice. The warning item and rate_limit_event are as codex
    prints for an unknown model, and claude for a subscription.
turns:
  - steps:
      - event: {type: quota.updated, remaining: 41}
      - if_cli: codex
        event: {type: item.completed, item: {id: item_90, type: error, message: Model metadata not found.}}
      - if_cli: codex
        event: {type: item.completed, item: {id: item_91, type: memory_note, note: Saved.}, sequence: 7}
      - if_cli: codex
        event: {type: item.completed, item: {id: item_92, type: reasoning, text: Reading., depth: {level: 2}}}
      - if_cli: claude
        event: {type: rate_limit_event, rate_limit_info: {status: allowed, isUsingOverage: false}}
      - if_cli: claude
        event: {type: system, subtype: memory_saved, paths: [notes.md]}
      - say: "{answer}"
      - event: {type: quota.updated, remaining: 40}
