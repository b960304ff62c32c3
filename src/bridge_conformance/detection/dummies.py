"""Takes keys out of a pasted launch line, which reports and bridge.yaml would otherwise repeat."""

import re
from collections.abc import Sequence

_NAME = r"[\w-]*(?i:key|token|secret|password|passphrase)"
# Neither a placeholder, a flag nor a path. A short prefix stays, for a bridge that checks a key's form.
_VALUE = r"(?![-{/.~])(?=.{8})(?P<prefix>(?:[a-z]{2,4}[-_]){0,2})(?P<secret>.+)"
_ASSIGNED = re.compile(f"{_NAME}={_VALUE}", re.DOTALL)


def with_dummies(words: Sequence[str]) -> tuple[str, ...]:
    """Each value of a variable or flag that is named as a secret becomes x's. No case has a use for it."""

    def masked(before: str, word: str) -> str:
        is_value = re.fullmatch(f"--{_NAME}", before)
        found = re.fullmatch(_VALUE, word, re.DOTALL) if is_value else _ASSIGNED.fullmatch(word)
        return word[: found.start("secret")].ljust(len(word), "x") if found else word

    return tuple(map(masked, ["", *words], words))
