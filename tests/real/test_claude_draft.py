import pytest
from support import harness

from bridge_conformance.shipped import RELEASES

pytestmark = pytest.mark.real


def test_the_shipped_data_is_what_the_release_says_of_itself(claude):
    drafted = harness("draft-release", "claude", claude.executable)
    assert drafted.returncode == 0, drafted.stderr
    assert drafted.stdout == (RELEASES / "claude" / f"{claude.version}.yaml").read_text(encoding="utf-8")
