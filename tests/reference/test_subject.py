import subprocess

import pytest

from bridge_conformance.reference import subject
from bridge_conformance.reference.envelope import BridgeError
from bridge_conformance.reference.execute import Task, read_stages

MODELS = {"light": "small", "standard": "middling"}


@pytest.mark.parametrize(
    ("files", "risk"),
    [
        ({"docs/auth.md": 500}, "docs"),
        ({"author.py": 80}, "small"),
        ({"a.py": 81}, "normal"),
        ({"a.py": 1, "b.py": 1, "c.py": 1, "d.py": 1}, "normal"),
        ({"src/AuthService.java": 1, "README.md": 1}, "risky"),
        ({"requirements.txt": 1}, "risky"),
        ({".github/workflows/ci.yml": 1}, "risky"),
    ],
)
def test_a_diffs_risk_follows_its_paths_and_size(project, files, risk):
    for name, lines in files.items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text("line\n" * lines)
    assert subject.diff("HEAD", project).risk == risk


def test_a_diff_holds_staged_and_untracked_work_also_from_a_subfolder(project):
    (project / "sub").mkdir()
    (project / "staged.py").write_text("staged line\n")
    subprocess.run(["git", "add", "."], cwd=project, check=True)
    (project / "-new.py").write_text("untracked line\n")
    for folder in (project, project / "sub"):
        text = subject.diff("HEAD", folder).text
        assert "+staged line" in text
        assert "+untracked line" in text


def test_a_base_is_never_an_option(project):
    with pytest.raises(BridgeError, match="--independent"):
        subject.diff("--independent", project)


def test_headings_divide_a_plan_into_stages():
    plan = "# One\n- [light] a\n- [x] done\n```\n- [light] x\n```\n* [standard] b\n# Two\n- [light] c"
    assert read_stages(plan, "plan.md", MODELS) == [
        [Task("small", "a"), Task("middling", "b")],
        [Task("small", "c")],
    ]


def test_an_unknown_tier_is_named_with_its_line():
    with pytest.raises(BridgeError, match=r"plan\.md:2: the tier must be one of light, standard"):
        read_stages("# One\n- [huge] a", "plan.md", MODELS)
