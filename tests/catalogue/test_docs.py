import re
import runpy
import shlex

import msgspec
import pytest
from support import ROOT, harness, write_yaml

from bridge_conformance.checks.matchers import OPERATORS
from bridge_conformance.spec import guarantee, scenario, tape
from bridge_conformance.spec.description import PLACEHOLDERS
from bridge_conformance.spec.reader import Spec

GUIDE = (ROOT / "docs/writing-guarantees.md").read_text("utf-8")


def test_generated_pages_are_current():
    for page, text in runpy.run_path(ROOT / "docs/generate.py")["pages"]().items():
        assert page.read_text("utf-8") == text, "run `make docs`"


def test_the_guide_names_the_whole_vocabulary():
    kinds = [kind for module in (guarantee, scenario) for kind in vars(module).values()]
    specs = [kind for kind in kinds if type(kind) is type(Spec) and kind.__module__ != tape.__name__]
    keys = {field.encode_name for spec in specs for field in msgspec.structs.fields(spec)}
    placeholders = {
        "{" + name.rstrip("*") for name in guarantee.CALL_PLACEHOLDERS if name not in PLACEHOLDERS
    }
    words = {*keys, *OPERATORS, *placeholders}
    assert {"given", "say", "linger"} < words
    assert [word for word in words if not re.search(rf"`{re.escape(word)}(?![a-z_])", GUIDE)] == []


@pytest.mark.parametrize(("filter_", "status"), [("cat", 1), ("sed s/acct-[0-9]*//", 0)])
def test_the_guides_example_tells_a_fault_from_its_fix(filter_, status, tmp_path):
    (tmp_path / "scenarios").mkdir()
    for name, text in re.findall(r"^`(\S+\.yaml)`.*:\n\n```yaml\n([^`]*)```", GUIDE, re.MULTILINE):
        (tmp_path / name).write_text(text)
    command = ["bash", "-o", "pipefail", "-c", f"codex exec - 2>&1 | {filter_}"]
    description = {"name": "mine", "cli": "codex", "command": command}
    write_yaml(tmp_path / "bridge.yaml", description | {"operations": {"ask": {"stdin": "{prompt}"}}})
    done = harness(
        *shlex.split(re.search(r"^bridge-conformance (run .*)", GUIDE, re.MULTILINE)[1]), cwd=tmp_path
    )
    assert done.returncode == status, done.stdout + done.stderr
    assert ("expected it to contain suspended and it to lack acct-4711" in done.stdout) == bool(status)
