"""The report as JSON."""

import msgspec

from bridge_conformance.results import Report


def render(report: Report) -> str:
    return msgspec.json.format(msgspec.json.encode(report), indent=1).decode() + "\n"
