"""`bridge-conformance explain`"""

from collections.abc import Iterator
from pathlib import Path

import click
import msgspec
import yaml

from bridge_conformance.checks.conditions import in_words
from bridge_conformance.cli.own_files import with_catalogue
from bridge_conformance.errors import UsageError, suggestion
from bridge_conformance.planning.bridges import shipped_bridges
from bridge_conformance.planning.catalogue import Catalogue
from bridge_conformance.reports.style import field, heading
from bridge_conformance.spec.description import Description
from bridge_conformance.spec.guarantee import Check, Guarantee
from bridge_conformance.spec.reader import read
from bridge_conformance.text import printable, quoted

Lines = Iterator[str]
# The keys of a check that are shown in words; the others say how the call is made.
_WORDED = ("given", "when", "variant", "only_if", "proof", "then", "turn")


@click.command()
@click.argument("name", metavar="ID")
@with_catalogue
def command(name: str, catalogue: Catalogue) -> None:
    """Explain a guarantee, scenario, claim or known bridge. ID may be a result's id, with its brackets."""
    bridges, name = shipped_bridges(), name.partition("[")[0]
    pages = []
    if name in catalogue.guarantees:
        pages.append(_guarantee(catalogue.guarantees[name], catalogue))
    if name in catalogue.scenarios:
        pages.append(_scenario(name, catalogue))
    if name in catalogue.claims:
        pages.append(_claim(name, catalogue))
    pages += map(_bridge, bridges.get(name, ()))
    if not pages:
        known = [*catalogue.guarantees, *catalogue.scenarios, *catalogue.claims, *bridges]
        raise UsageError(
            f"there is no guarantee, scenario, claim or bridge {quoted(name)}; {_hint(name, known)}"
        )
    click.echo("\n\n".join("\n".join(page) for page in pages))


def _hint(name: str, known: list[str]) -> str:
    if name and (longer := [one for one in known if name.lower() in one]):
        return f"did you mean {' or '.join(map(repr, longer))}?"
    return suggestion(name, known, otherwise="`bridge-conformance list` shows them all")


def _guarantee(guarantee: Guarantee, catalogue: Catalogue) -> Lines:
    claimed = f", when {guarantee.claim} is claimed" if guarantee.claim else ""
    yield heading(f"{guarantee.id} ({guarantee.level}{claimed})")
    yield from _fields(Promised=guarantee.summary, Why=guarantee.why, Fix=guarantee.fix)
    for check in guarantee.checks:
        yield ""
        yield from _fields(
            Given="\n".join(f"{name}: {catalogue.scenarios[name].description}" for name in check.given),
            When=_call(check),
            Unless="\n".join(one.get("because") or f"not ({in_words(one)})" for one in check.only_if),
            Then="\n".join(map(in_words, check.then)),
        )


def _call(check: Check) -> str:
    own = {one.encode_name for one in msgspec.structs.fields(Check)}.difference(_WORDED)
    manner = [f"{key}: {quoted(value)}" for key, value in msgspec.to_builtins(check).items() if key in own]
    return "\n".join([", ".join(check.when) + f" ({check.variant})" * bool(check.variant), *manner])


def _scenario(name: str, catalogue: Catalogue) -> Lines:
    scenario, users = catalogue.scenarios[name], catalogue.guarantees.values()
    origin = scenario.origin
    recorded = origin and origin.recorded
    yield heading(f"{name} (a scenario)")
    yield from _fields(
        Story=scenario.description,
        Recorded="; ".join(f"{cli} {', '.join(versions)}" for cli, versions in (recorded or {}).items()),
        Synthetic=origin.synthetic if origin else None,
        Checks=", ".join(one.id for one in users if any(name in check.given for check in one.checks)),
    )
    script = msgspec.to_builtins(msgspec.structs.replace(scenario, description="", origin=None))
    script.pop("description", None)
    yield "\n" + printable(yaml.safe_dump(script, default_flow_style=None, sort_keys=False).rstrip())


def _claim(name: str, catalogue: Catalogue) -> Lines:
    descriptions = {file.stem: read(file, Description) for file in set().union(*shipped_bridges().values())}
    yield heading(f"{name} (a claim)")
    yield from _fields(
        Promises="\n".join(f"{one.id}: {one.summary}" for one in catalogue.promised_by(name)),
        Write=f"claims: [{name}] in a description, or claims: [{{{name}: [OPERATION]}}] for some operations",
        Examples=", ".join(sorted(stem for stem, one in descriptions.items() if name in one.claimed())),
    )


def _bridge(file: Path) -> Lines:
    description = read(file, Description)
    yield heading(f"{file.stem} (a known bridge)")
    yield from _fields(
        About=description.about,
        Kind=f"{description.kind}, on {' and '.join(description.cli)}",
        Calls=", ".join(description.operations),
        Claims=", ".join(description.claimed()),
        Install=description.install,
        Run=f"bridge-conformance run {file.stem}",
        File=str(file),
    )


def _fields(**texts: str | None) -> Lines:
    return (field(name, text) for name, text in texts.items() if text)
