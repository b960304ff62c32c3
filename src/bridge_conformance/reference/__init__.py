"""A bridge to codex and claude that keeps every guarantee. It shares no code with the harness."""
