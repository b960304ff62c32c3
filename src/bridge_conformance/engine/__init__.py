"""Runs cases in isolation and at once. Each yields a trace; nothing here judges it."""
