"""Plays a scenario on a fake and on the released CLI, and finds where the two differ."""
