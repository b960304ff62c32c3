"""A bridge that prefers a real CLI of its own."""

import json
import sys

import pytest
from released_clis import chosen, executable
from shell_bridges import describe, run

# Finds its server and key as codex does, and notes them.
STAND_IN = """#!{python} -S
import http.client, json, os, tomllib
home = os.environ.get("CODEX_HOME") or os.path.expanduser("~/.codex")
config = tomllib.load(open(home + "/config.toml", "rb"))
url = config["model_providers"][config["model_provider"]]["base_url"]
key = os.environ.get("OPENAI_API_KEY") or json.load(open(home + "/auth.json"))["OPENAI_API_KEY"]
print(json.dumps([url, key]), file=open({log!r}, "a"))
assert url.startswith("http://127.0.0.1:")
connection = http.client.HTTPConnection(url.split("/")[2])
connection.request("POST", "/v1/responses", headers={{"authorization": "Bearer " + key}})
raise SystemExit(connection.getresponse().read().decode())
"""
KEYS = {"OPENAI_API_KEY": "canary", "ANTHROPIC_API_KEY": "canary"}


@pytest.fixture
def bundled(tmp_path):
    path = tmp_path / "bundled"
    path.write_text(STAND_IN.format(python=sys.executable, log=str(tmp_path / "requests")))
    path.chmod(0o755)
    return path


def assert_stopped_and_explained(done, cli):
    assert done.status == 3
    assert {*done.verdicts.values()} == {"untested", "not-applicable"}
    said = " ".join(done.output.split())
    assert f"a {cli} of its own" in said and f"{{fake.{cli}}}" in said


def test_it_reaches_only_our_server_once_with_a_dummy_key(tmp_path, bundled):
    describe(tmp_path, f'{bundled} exec -- "$1"')
    assert_stopped_and_explained(run(tmp_path, env=KEYS), "codex")
    [(url, key)] = map(json.loads, (tmp_path / "requests").read_text().splitlines())
    assert url.startswith("http://127.0.0.1:") and key == "dummy-key-of-bridge-conformance"


def test_with_no_file_the_setting_that_redirects_it_is_found(tmp_path, bundled):
    script = f': $CODEX_BIN $CODEX_BIN; "${{MY_CODEX_PATH:-{bundled}}}" exec -- "$1" </dev/null'
    (tmp_path / "ask.sh").write_text(script)
    done = run(tmp_path, "-k", "answer-delivered", "--", "sh", "ask.sh", "{prompt}")
    assert [*done.verdicts.values()] == ["pass"]
    assert "MY_CODEX_PATH is set to {fake.codex}" in done.output


def test_with_no_file_and_no_such_setting_the_user_is_told_what_to_add(tmp_path, bundled):
    done = run(tmp_path, "--", bundled, "exec", "{prompt}")
    assert_stopped_and_explained(done, "codex")
    assert "env NAME='{fake.codex}'" in " ".join(done.output.split())


@pytest.mark.real
@pytest.mark.parametrize("scrub", [[], ["sh", "-c", 'exec env -i HOME="$HOME" PATH="$PATH" "$@"', "sh"]])
@pytest.mark.parametrize(("cli", "mode"), [("codex", "exec"), ("claude", "-p")])
def test_a_released_cli_reaches_only_our_server(tmp_path, cli, mode, scrub):
    released = executable(cli, chosen(cli)[-1])
    done = run(tmp_path, "--", *scrub, released, mode, "{prompt}", env=KEYS)
    assert_stopped_and_explained(done, cli)
    assert "a real CLI was started, not the fake" in json.dumps(done.results)
