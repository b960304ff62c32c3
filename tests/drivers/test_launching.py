"""Launch lines as users paste them. Packages are made on the spot, so no registry is asked."""

import io
import json
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest
from shell_bridges import CONTROL, SOUND, describe, run
from support import SCRIPTS

PYTHON_BRIDGE = "import os, sys\ndef main(): os.execvp('codex', ['codex', 'exec', '--', sys.argv[-1]])\n"
TOKENS = {"NPM_TOKEN": "canary", "npm_config_fund": "canary", "UV_INDEX_PRIVATE_PASSWORD": "canary"}


def works(folder, *words, env=None):
    describe(folder, SOUND, command=list(map(str, words)))
    done = run(folder, "-k", CONTROL, env=env)
    assert done.verdicts == {CONTROL: "pass"}, done.output


def needs(program):
    found = shutil.which(program, path=SCRIPTS) or shutil.which(program)
    return found or pytest.skip(f"{program} is not installed")


def program(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


def test_paths_are_relative_to_the_description_but_a_dot_is_the_scratch_project(tmp_path):
    (tmp_path / "my config.json").write_text("{}")
    program(tmp_path / "bin/ask", f'test -f "${{1#*=}}" -a -f "$2" -a -f "$3/calc.py" && shift 3 && {SOUND}')
    works(tmp_path, "./bin/ask", "--config=my config.json", "my config.json", ".")


def test_a_file_that_the_bridge_writes_is_a_copy_that_still_has_its_neighbours(tmp_path):
    (tmp_path / "review.md").write_text("My notes.")
    (tmp_path / "style.txt").touch()
    program(tmp_path / "ask", f'test -f "${{1%/*}}/style.txt" && echo lost >"$1" && shift && {SOUND}')
    works(tmp_path, "./ask", "review.md")
    assert (tmp_path / "review.md").read_text() == "My notes."


def test_a_script_with_no_suffix(tmp_path):
    program(tmp_path / "ask", SOUND)
    works(tmp_path, "sh", "ask")


def test_a_module_beside_the_description(tmp_path):
    (tmp_path / "my_bridge.py").write_text(PYTHON_BRIDGE + "main()")
    works(tmp_path, "{python}", "-m", "my_bridge")


def test_a_user_site_install(tmp_path, scratch_home):
    python = Path(sys.base_prefix, "bin/python3")  # a virtual environment has no user site
    ask = [python, "-c", "import site; print(site.getusersitepackages())"]
    folder = Path(subprocess.check_output(ask, env={"HOME": scratch_home}, text=True).strip())
    folder.mkdir(parents=True)
    (folder / "my_bridge.py").write_text(PYTHON_BRIDGE + "main()")
    works(tmp_path, python, "-m", "my_bridge")


def test_a_version_managers_shim(tmp_path, scratch_home):
    """As asdf does, it looks for a version file in the folders above, and for installs under its home."""
    program(scratch_home / ".asdf/installs/1.2/tool", SOUND)
    shim = """
        folder=$PWD; while [ -n "$folder" -a ! -f "$folder/.tool-versions" ]; do folder=${folder%/*}; done
        exec "${ASDF_DATA_DIR:-$HOME/.asdf}/installs/$(cut -d' ' -f2 "$folder/.tool-versions")/tool" "$@"
    """
    program(scratch_home / ".asdf/shims/tool", shim)
    (scratch_home / ".tool-versions").write_text("tool 1.2\n")
    works(tmp_path, "tool", env={"PATH": f"{scratch_home}/.asdf/shims:/usr/bin:/bin"})


def test_npx(tmp_path):
    npx = Path(needs("npx"))
    manifest = {"name": "@me/bridge", "version": "1.0.0", "bin": {"other-name": "ask"}}
    manifest["scripts"] = {"postinstall": f"touch {tmp_path}/install-script-ran"}
    script = f'#!/bin/sh\nenv >>{tmp_path}/seen; test "$1" = "it\'s one" && shift && {SOUND}\n'
    with tarfile.open(tmp_path / "bridge.tgz", "w:gz") as archive:
        for name, text in {"package.json": json.dumps(manifest), "ask": script}.items():
            entry = tarfile.TarInfo(f"package/{name}")
            entry.size = len(text)
            archive.addfile(entry, io.BytesIO(text.encode()))
    env = TOKENS | {"PATH": f"{npx.parent}:/usr/bin:/bin", "npm_config_offline": "true"}
    done = run(tmp_path, "-k", CONTROL, "--", "npx", "-y", "file:bridge.tgz", "it's one", "{prompt}", env=env)
    assert done.verdicts == {CONTROL: "pass"}, done.output
    assert " -- npx -y file:bridge.tgz " in done.results[CONTROL]["rerun"]
    assert "canary" not in (tmp_path / "seen").read_text()
    assert not (tmp_path / "install-script-ran").exists()


def test_npx_takes_the_projects_own_program(tmp_path):
    (tmp_path / "package.json").write_text("{}")
    program(tmp_path / "node_modules/.bin/my-bridge", SOUND)
    env = {"PATH": f"{Path(needs('npx')).parent}:/usr/bin:/bin", "npm_config_offline": "true"}
    works(tmp_path, "npx", "my-bridge", env=env)


@pytest.fixture
def uv(tmp_path):
    """The environment in which uv finds one package, my-bridge."""
    with zipfile.ZipFile(tmp_path / "my_bridge-1.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr("my_bridge.py", PYTHON_BRIDGE + "assert 'canary' not in str(os.environ)")
        for name, text in {
            "METADATA": "Metadata-Version: 2.1\nName: my-bridge\nVersion: 1.0\n",
            "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            "entry_points.txt": "[console_scripts]\nmy-bridge = my_bridge:main\n",
            "RECORD": "",
        }.items():
            wheel.writestr(f"my_bridge-1.0.dist-info/{name}", text)
    settings = {"UV_OFFLINE": "1", "UV_FIND_LINKS": str(tmp_path), "UV_PYTHON": sys.executable}
    return TOKENS | settings | {"PATH": f"{Path(needs('uvx')).parent}:/usr/bin:/bin"}


@pytest.mark.parametrize(
    "line",
    ["uvx my-bridge@latest", "uvx -q --from my-bridge==1.0 my-bridge --flag", "uv tool run my-bridge==1.0"],
)
def test_uvx(tmp_path, uv, line):
    works(tmp_path, *line.split(), env=uv)


@pytest.mark.parametrize("line", ["uv --directory project run main.py", "uv run --project project my-bridge"])
def test_uv_run(tmp_path, uv, line):
    (tmp_path / "project").mkdir()
    (tmp_path / "project/main.py").write_text("import my_bridge; my_bridge.main()")
    (tmp_path / "project/pyproject.toml").write_text(
        '[project]\nname="a"\nversion="1"\ndependencies=["my-bridge"]'
    )
    works(tmp_path, *line.split(), env=uv)


def test_a_package_that_cannot_be_fetched_gets_the_launchers_message(tmp_path, uv):
    done = run(tmp_path, "--mcp", "--", "uvx", "my-bridge==2.0", env=uv)
    assert done.status == 2
    assert "uvx could not fetch the bridge" in done.output and "my-bridge==2.0" in done.output
