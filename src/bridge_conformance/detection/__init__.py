"""Describes a bridge that has no description, by calling it a few times against the fakes."""
