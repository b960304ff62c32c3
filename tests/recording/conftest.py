import sys

import pytest
from support import SCRIPTS, harness

PRELUDE = f"""#!{sys.executable} -IS
import os, signal, sys, time
if sys.argv[1:] == ["--version"]:
    sys.exit(print("codex-cli 0.177.4"))
def out(data, descriptor=1):
    os.write(descriptor, data if isinstance(data, bytes) else data.encode())
STARTED = '{{"type":"thread.started","thread_id":"01a2df09-7ee9-79a2-b150-b5e091ba005b"}}\\n'
def said(text):
    return '{{"type":"item.completed","item":{{"id":"item_0","type":"agent_message","text":"%s"}}}}\\n' % text
COMPLETED = '{{"type":"turn.completed","usage":{{}}}}\\n'
"""


class Desk:
    """A repository, and on PATH a `codex` that does what a test says, in the place of a released one."""

    def __init__(self, programs, repository):
        self.programs, self.repository = programs, repository
        self.file = repository / "seen.yaml"
        self.env = {"PATH": f"{programs}:{SCRIPTS}:/usr/bin:/bin"}

    def install(self, script):
        (self.programs / "codex").write_text(PRELUDE + script)
        (self.programs / "codex").chmod(0o755)

    def run(self, *arguments, input="", **env):
        return harness(*arguments, cwd=self.repository, input=input, env=self.env | env)


@pytest.fixture
def desk(tmp_path, repository):
    (tmp_path / "programs").mkdir()
    return Desk(tmp_path / "programs", repository)
