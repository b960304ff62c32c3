"""Refuses a claim that nothing could put to the test, or that lacks what it must declare."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import msgspec

from bridge_conformance.cases import Bridge
from bridge_conformance.planning.bridges import error_in
from bridge_conformance.planning.catalogue import Catalogue
from bridge_conformance.planning.items import Item
from bridge_conformance.spec.description import Description
from bridge_conformance.spec.placeholders import names_in

_Rounds = Annotated[int, msgspec.Meta(ge=0, le=20)]
_Text = Annotated[str, msgspec.Meta(min_length=1)]
_Texts = Annotated[list[_Text], msgspec.Meta(min_length=1)]
# A value of another type would fail a sound bridge, or pass any. Users' own guarantees may add keys.
_DECLARED: dict[str, Any] = {
    **dict.fromkeys(["rounds", "docs_rounds", "risky_rounds"], _Rounds),
    **dict.fromkeys(["outage", "ratifier"], _Text),
    **dict.fromkeys(["workers", "deny"], _Texts),
    "parallel": Annotated[int, msgspec.Meta(ge=1)],
    "schema": dict[str, Any],
}


def vet_claims(bridge: Bridge, catalogue: Catalogue, items: Sequence[Item]) -> None:
    description = bridge.description
    for word, problem in (*_idle(description, catalogue, items), *_undeclared(description, items)):
        raise error_in(bridge, word, problem)


def _idle(description: Description, catalogue: Catalogue, items: Sequence[Item]) -> Iterator[tuple[str, str]]:
    for claim in description.claimed():
        own = [item for item in items if item.guarantee.claim == claim]
        if not any(item.concerns for item in own):
            yield claim, f"the claim {claim!r} cannot be checked on this bridge: {own[0].reason}"
    for limited in (claim for claim in description.claims if isinstance(claim, dict)):
        for claim, operations in limited.items():
            called = catalogue.called_under(claim)
            for name in set(operations).difference(called):
                yield (
                    claim,
                    f"the claim {claim!r} says nothing about {name!r}, only about {', '.join(called)}",
                )


def _undeclared(description: Description, items: Sequence[Item]) -> Iterator[tuple[str, str]]:
    for item in {id(item.check): item for item in items if item.case}.values():
        inputs = [[one.options, one.files] for one in (item.check, *(a for _, a in item.check.actions))]
        for name in names_in([inputs, item.check.env, item.check.only_if, item.check.proof, item.check.then]):
            prefix, _, key = name.partition(".")
            if prefix == "declares" and key not in description.declares:
                word = item.guarantee.claim or "declares"
                yield word, f"{item.guarantee.id} needs a value for {key!r} under 'declares'"
    for key, value in description.declares.items():
        try:
            msgspec.convert(value, _DECLARED.get(key, Any))
        except msgspec.ValidationError as error:
            yield key, f"{key!r} under 'declares': {error}"
    if isinstance(schema := description.declares.get("schema"), dict):
        import jsonschema

        try:
            jsonschema.validators.validator_for(schema).check_schema(schema)
        except jsonschema.SchemaError as error:
            yield "schema", f"'schema' under 'declares' is not a JSON Schema: {error.message}"
