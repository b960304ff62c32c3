"""The shipped data of a codex release is what the release says about itself."""

import os
import shutil
from pathlib import Path

import pytest
import yaml
from support import harness

from bridge_conformance.shipped import RELEASES

pytestmark = pytest.mark.real


def test_a_draft_of_a_shipped_release_is_its_data(codex):
    path = os.pathsep.join([str(Path(shutil.which("node")).parent), "/usr/bin", "/bin"])
    done = harness("draft-release", "codex", codex.executable, env={"PATH": path})
    shipped = (RELEASES / "codex" / f"{codex.version}.yaml").read_text()
    assert yaml.safe_load(done.stdout) == yaml.safe_load(shipped), done.stderr
