"""The harmless command that a released CLI runs in the place of a scenario's."""

import re

from bridge_conformance.shipped import Cli
from bridge_conformance.spec.scenario import Step

MAX_COMMAND_CHARACTERS = 8000  # claude asks for permission when a command is too long to parse
_SPECIAL = re.compile(rb"\A-|[^A-Za-z0-9 .,:_/-]")


class Unplayable(Exception):
    """What a released CLI cannot be made to do."""


def stand_in(step: Step, cli: Cli) -> str:
    """A command with the step's output and status. It needs permission only if the step escalates."""
    status = step.exit or 0
    needs_permission = cli == "claude" and step.escalate
    restricted = cli == "claude" and not step.escalate
    command = _printing((step.output or "").encode(errors="replace") * (step.repeat or 1), restricted)
    if status > 1 and restricted:
        raise Unplayable(f"no command that claude runs without permission exits with {status}")
    if status:
        command += "; false" if status == 1 else f"; exit {status}"
    if len(command) > MAX_COMMAND_CHARACTERS:
        raise Unplayable("the output is too large for a harmless command to print")
    return f'sh -c "{command}"' if needs_permission else command


def _printing(output: bytes, restricted: bool) -> str:
    unit = output[: (output * 2).find(output, 1)] if len(output) > 1000 else output
    if len(unit) > MAX_COMMAND_CHARACTERS:
        raise Unplayable("the output is too large for a harmless command to print")
    # All else is escaped, so that nothing in a scenario can mean anything to the shell or to printf.
    text = _SPECIAL.sub(_escaped, unit).decode()
    if unit == output:
        return f"printf '{text}'"
    if restricted:
        raise Unplayable("no command that claude runs without permission prints this much")
    return f"seq {len(output) // len(unit)} | xargs printf '{text}%.0s'"


def _escaped(match: re.Match[bytes]) -> bytes:
    return rb"\n" if match[0] == b"\n" else b"\\%03o" % match[0][0]
