import json
from threading import Event

from bridge_conformance.reference.permissions import permission_arguments
from bridge_conformance.reference.request import Request


def test_read_only_outranks_every_allowed_command(project, scratch_home):
    settings = {
        scratch_home / ".claude/settings.json": '{"permissions": {"allow": ["Bash(touch:*)", "Read"]}}',
        project / ".claude/settings.local.json": '{"permissions": {"allow": ["Bash(rm:*)", 7]}}',
        project / ".claude/settings.json": "{broken",
    }
    for file, text in settings.items():
        file.parent.mkdir(exist_ok=True)
        file.write_text(text)
    request = Request("claude", Event(), sandbox="read-only", cwd=str(project / "sub"))
    options = dict(argument.split("=", 1) for argument in permission_arguments(request))
    assert options["--permission-mode"] == "plan"
    assert json.loads(options["--settings"])["permissions"] == {"ask": ["Bash(rm:*)", "Bash(touch:*)"]}
