"""Runs planned items, controls first, and yields their results."""
