name: reference-plan
about: The reference bridge's review of a plan by claude, and the workers that carry it out.
cli: claude
command: ["{python}", -m, bridge_conformance.reference]
claims: [review-gate, ratification, gated-execution]
models: {claude: claude-haiku-4-5-20251001}
declares:
  ratifier: claude-fable-5-1
  parallel: 2
  workers: [claude-haiku-4-5-20251001, claude-sonnet-5, claude-sonnet-5]
replies: {ratify: "VERDICT: RATIFY", veto: "VERDICT: VETO"}
files:
  plan.md: |
    # {prompt}
    - [light] Describe it
    - [standard] Write it
    - [standard] Test it
operations:
  review:
    args: [review, --cli, claude, --plan, plan.md, --model, "{model}"]
  execute:
    args: [execute, --cli, claude, --plan, plan.md, --light, "{model}", --parallel, "2", --go]
  execute-without-go:
    args: [execute, --cli, claude, --plan, plan.md]
