"""The fake CLIs: a stage that they report to, and one dialect for each CLI."""
