"""Watches released CLIs and writes scenarios: capture, redact, lift to steps, save."""
