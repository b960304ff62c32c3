"""The released CLIs that `make test-real` installs. No other is ever looked for.

A test that names `codex`, `claude` or `released` gets an `Installed`, once for each chosen release.
"""

import pytest
from released_clis import chosen, executable

from bridge_conformance.engine.network import keep_to_loopback
from bridge_conformance.shipped import CLIS
from bridge_conformance.upstream.installed import Installed

FIXTURES = {"codex": ["codex"], "claude": ["claude"], "released": CLIS}


def pytest_generate_tests(metafunc):
    for name in FIXTURES.keys() & metafunc.fixturenames:
        releases = [(cli, version) for cli in FIXTURES[name] for version in chosen(cli)]
        metafunc.parametrize(name, releases, ids="-".join, indirect=True)


@pytest.fixture(scope="session")
def loopback_only():
    keep_to_loopback()


def _installed(request, loopback_only):
    cli, version = request.param
    if not executable(cli, version).exists():
        pytest.fail(f"{cli} {version} is not installed; `make test-real` installs it", pytrace=False)
    return Installed(cli, executable(cli, version), version)


codex = pytest.fixture(_installed, name="codex")
claude = pytest.fixture(_installed, name="claude")
released = pytest.fixture(_installed, name="released")
release = pytest.fixture(_installed, name="release")  # for tests that choose their own
