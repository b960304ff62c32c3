"""The one error that users are meant to see."""

from collections.abc import Iterable


class UsageError(Exception):
    """Bad usage or a bad file. Shown as one message with no traceback; the exit status is 2."""


def suggestion(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """The end of a message about an unknown name: the nearest valid one, or else all of them."""
    from difflib import get_close_matches

    names = list(known)
    nearest = get_close_matches(name.lower(), names, n=1)
    return f"did you mean {nearest[0]!r}?" if nearest else otherwise or f"expected one of: {', '.join(names)}"
