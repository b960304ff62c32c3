"""Every guarantee is failed by a bridge that is broken on purpose.

Each file in broken/ lists mutants: copies of a sound bridge with one fault patched in.
"""

import shutil
from pathlib import Path
from typing import Any

import pytest
import yaml
from support import write_yaml

from bridge_conformance import reference
from bridge_conformance.planning.bridges import read_bridge, shipped_bridges
from bridge_conformance.planning.catalogue import shipped_catalogue
from bridge_conformance.planning.plan import Settings, plan
from bridge_conformance.planning.selection import matching
from bridge_conformance.running.job import run_items
from bridge_conformance.spec.reader import Spec, read

HERE = Path(__file__).parent
FILES = sorted((HERE / "broken").glob("*.yaml"))


class Mutant(Spec, frozen=True):
    fails: tuple[str, ...]  # result ids, as `run -v` shows them; each must get the verdict `fail`
    fault: str
    bridge: str = "reference-command"  # a shipped description of the reference bridge, or one in sound/
    patch: dict[str, dict[str, str]] = {}  # noqa: RUF012 (file: {text that occurs once: its replacement})
    description: dict[str, Any] = {}  # noqa: RUF012 (keys to replace)
    says: str = ""  # part of each failure's message
    breaks_control: bool = False


def build(mutant, folder):
    """A patched copy of the bridge, with its description."""
    if mutant.bridge in shipped_bridges():
        [original] = shipped_bridges()[mutant.bridge]
        code = shutil.copytree(Path(reference.__file__).parent, folder / "bridge_conformance/reference")
        (code.parent / "__init__.py").touch()
    else:
        original, code = HERE / f"sound/{mutant.bridge}.yaml", shutil.copytree(HERE / "sound", folder)
    for name, replacements in mutant.patch.items():
        text = (code / name).read_text()
        for old, new in replacements.items():
            assert text.count(old) == 1, f"{mutant.fault}: {name} holds {old!r} {text.count(old)} times"
            text = text.replace(old, new)
        (code / name).write_text(text)
    # Little patience, since a hang is waited out twice.
    description = yaml.safe_load(original.read_text()) | {"name": mutant.fault, "patience": 0.5}
    description |= mutant.description
    description["env"] = {**description.get("env", {}), "PYTHONPATH": str(folder)}
    return read_bridge(write_yaml(folder / "bridge.yaml", description))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_each_fault_is_caught(file, tmp_path):
    mutants = {
        build(mutant, tmp_path / str(number)): mutant
        for number, mutant in enumerate(read(file, tuple[Mutant, ...]))
    }
    items = [
        item
        for bridge, mutant in mutants.items()
        for item in matching(plan([bridge], Settings()), " or ".join(mutant.fails))
    ]
    missed = {(mutant.fault, name): "no such result" for mutant in mutants.values() for name in mutant.fails}
    for item, result in run_items(items, Settings()):
        mutant, key = mutants[item.bridge], (result.bridge, result.id)
        caught = result.verdict == "fail" and mutant.says in result.message
        missed[key] = f"{result.verdict}: {result.message}"
        if caught if result.id in mutant.fails else (result.verdict == "pass") != mutant.breaks_control:
            del missed[key]
    assert not missed, "\n".join(f"{fault}: {name}: {got}" for (fault, name), got in missed.items())


def test_every_guarantee_has_a_broken_bridge():
    mutants = [mutant for file in FILES for mutant in read(file, tuple[Mutant, ...])]
    failed = {name.partition("[")[0] for mutant in mutants for name in mutant.fails}
    assert sorted(shipped_catalogue().guarantees.keys() - failed) == []
