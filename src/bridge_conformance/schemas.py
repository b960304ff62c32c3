"""JSON Schemas, made from the types that read and write each kind of file."""

from typing import Any

import msgspec

from bridge_conformance.baselines import BaselineFile
from bridge_conformance.results import Report
from bridge_conformance.spec.description import Description
from bridge_conformance.spec.guarantee import Guarantee
from bridge_conformance.spec.scenario import Scenario

KINDS: dict[str, Any] = {
    "bridge": Description,
    "scenario": Scenario,
    "guarantee": tuple[Guarantee, ...],
    "baseline": BaselineFile,
    "report": Report,
}


def schema(kind: str) -> dict[str, Any]:
    strict = msgspec.json.schema(KINDS[kind])
    if kind != "report":
        for definition in strict["$defs"].values():
            definition["properties"] = {name: _lenient(one) for name, one in definition["properties"].items()}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **strict}


def _lenient(strict: dict[str, Any]) -> dict[str, Any]:
    """As our reader is: a number may stand for text, and a lone value for a list of one."""
    loose = dict(strict)
    for key in ("items", "additionalProperties"):
        if isinstance(loose.get(key), dict):
            loose[key] = _lenient(loose[key])
    if "anyOf" in loose:
        loose["anyOf"] = [_lenient(member) for member in loose["anyOf"]]
    if strict.get("type") == "string":
        loose["type"] = ["string", "number", "boolean"]
    if strict.get("type") == "object":
        loose["type"] = ["object", "null"]
    item = strict.get("items", {})
    if scalars := [one for one in item.get("anyOf", [item]) if one.get("type") == "string" or "enum" in one]:
        return {"anyOf": [loose, *map(_lenient, scalars)]}
    return loose
