import pytest
import yaml
from mcp_bridges import write_server
from support import harness


@pytest.fixture
def init(tmp_path):
    """Runs `init`, and gives the description that it wrote and what it printed, on one line."""

    def init(*arguments):
        done = harness("init", *arguments, cwd=tmp_path)
        assert done.returncode == 0, done.stderr
        return yaml.safe_load((tmp_path / "bridge.yaml").read_text()), " ".join(done.stdout.split())

    return init


@pytest.fixture
def init_server(tmp_path, init):
    return lambda tools: init("--mcp", "--", *write_server(tmp_path, tools))
