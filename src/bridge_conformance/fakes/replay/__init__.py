"""Replays a scenario's recorded calls. The dialects know nothing of it.

The dialect still plays, unheard, so that options resolve and threads and files come to be. After each
move of the caller, the tape speaks if it has that move, and otherwise the dialect does.
"""
