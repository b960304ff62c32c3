"""The reference of descriptions keeps up with the format."""

import re

import pytest
from msgspec import structs
from support import ROOT

from bridge_conformance.cases import Bridge
from bridge_conformance.planning.bridges import vet
from bridge_conformance.planning.catalogue import shipped_catalogue
from bridge_conformance.spec import description
from bridge_conformance.spec.reader import read

PAGE = (ROOT / "docs/descriptions.md").read_text()
KINDS = ("Description", "Operation", "Poll", "Requirements", "ResultRules", "Selector")


def test_it_names_every_key_and_placeholder():
    keys = [field.encode_name for kind in KINDS for field in structs.fields(getattr(description, kind))]
    names = [*keys, *(f"{{{name}}}" for name in description.PLACEHOLDERS)]
    assert [name for name in names if f"`{name}`" not in PAGE] == []


@pytest.mark.parametrize(
    "text", re.findall(r"```yaml\n(name: .*?)```", PAGE, re.DOTALL), ids=lambda t: t.split()[1]
)
def test_its_examples_are_valid(tmp_path, text):
    (tmp_path / "bridge.yaml").write_text(text)
    vet(Bridge(read(tmp_path / "bridge.yaml", description.Description), tmp_path, ()), shipped_catalogue())
