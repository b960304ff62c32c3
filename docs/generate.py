"""Writes the parts of the docs that come from the catalogue. `make docs` runs it."""

import json
import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from bridge_conformance.checks.facts import FACTS
from bridge_conformance.planning.catalogue import shipped_catalogue
from bridge_conformance.schemas import KINDS, schema
from bridge_conformance.spec.guarantee import Guarantee

DOCS = Path(__file__).parent
_GENERATED = re.compile(r"(<!-- make docs: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def _row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _table(*titles: str) -> list[str]:
    return [_row(*titles), "|---" * len(titles) + "|"]


def _entry(guarantee: Guarantee) -> Iterator[str]:
    level = f"When `{guarantee.claim}` is claimed" if guarantee.claim else guarantee.level.title()
    scenarios = dict.fromkeys(name for check in guarantee.checks for name in check.given)
    yield f"### {guarantee.id}\n\n**{level}:** {guarantee.summary}\n"
    yield f"- Why: {guarantee.why}\n- Fix: {guarantee.fix}"
    yield f"- Scenarios: {', '.join(f'`{name}`' for name in scenarios)}\n"


def guarantees() -> Iterator[str]:
    everything = shipped_catalogue().guarantees.values()
    parts = {
        "For every bridge": [one for one in everything if not one.claim],
        "Only when claimed": [one for one in everything if one.claim],
    }
    for title, part in parts.items():
        yield f"## {title}\n"
        yield from _table("Family", "Guarantees")
        for family, members in groupby(part, lambda one: one.id.partition(".")[0]):
            links = (f"[{one.id.partition('.')[2]}](#{one.id.replace('.', '')})" for one in members)
            yield _row(f"`{family}`", ", ".join(links))
        yield ""
        for guarantee in part:
            yield from _entry(guarantee)


def scenarios() -> Iterator[str]:
    yield from _table("Scenario", "What happens", "Origin")
    for name, scenario in shipped_catalogue().scenarios.items():
        assert scenario.origin
        releases = [f"{cli} {', '.join(on)}" for cli, on in (scenario.origin.recorded or {}).items()]
        yield _row(
            f"`{name}`",
            scenario.description,
            "; ".join(releases) or f"Synthetic. {scenario.origin.synthetic}",
        )


def facts() -> Iterator[str]:
    yield from _table("Fact", "What it is")
    for name, fact in sorted(FACTS.items()):
        choices = f": {', '.join(f'`{choice}`' for choice in fact.choices)}" * bool(fact.choices)
        yield _row(f"`{name}`", fact.subject[0].upper() + fact.subject[1:] + choices)


def pages() -> dict[Path, str]:
    """Each page and schema as it should be."""
    schemas = {
        DOCS.parent / f"schemas/{kind}.json": json.dumps(schema(kind), indent=1) + "\n" for kind in KINDS
    }
    parts = {part.__name__: "\n".join(part()) for part in (guarantees, scenarios, facts)}
    return schemas | {
        page: _GENERATED.sub(
            lambda found: f"{found[1]}{parts[found[2]]}\n{found[3]}", page.read_text("utf-8")
        )
        for page in (DOCS / "guarantees.md", DOCS / "writing-guarantees.md")
    }


if __name__ == "__main__":
    for page, text in pages().items():
        page.write_text(text, "utf-8")
