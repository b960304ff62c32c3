"""Check a bridge to the codex or claude CLI against written guarantees."""
