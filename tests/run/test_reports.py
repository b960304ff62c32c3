import json
import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import jsonschema
import pytest
from shell_bridges import CREDULOUS, EMPTY, describe, run
from support import harness

MARKUP = "<script>alert(1)</script><img src=x> ```` ]]> @someone"
NAME = "a|b `c` <i>"


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    """Of a bridge that prints markup, escapes and bytes that are no text."""
    folder = tmp_path_factory.mktemp("reports")
    describe(folder, rf"{CREDULOUS}; printf '%s\033[2J\007\000\377\342\200\256\n' '{MARKUP}'", name=NAME)
    files = [word for name in ("junit", "markdown", "html") for word in (f"--{name}", f"out/{name}")]
    terminal = run(folder, "-k", f"{EMPTY} or liveness.timeout", *files).output
    written = {path.name: path.read_text() for path in (folder / "out").iterdir()}
    return written | {"terminal": terminal, "json": (folder / "report.json").read_text()}


@pytest.mark.parametrize("name", ["terminal", "junit", "markdown", "html"])
def test_control_characters_are_shown_and_not_sent(reports, name):
    assert r"\x1b[2J\x07\x00" in reports[name]
    assert not re.search("[\0\a\x1b\u202e]", reports[name])


def test_json_fits_its_schema(reports):
    schema = json.loads(harness("schema", "report").stdout)
    report = json.loads(reports["json"])
    jsonschema.validate(report, schema)
    report["results"][0]["verdict"] = "fine"
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(report, schema)


def test_junit_counts_and_explains(reports):
    root = ElementTree.fromstring(reports["junit"])
    assert [root.get(name) for name in ("tests", "failures", "errors", "skipped")] == ["3", "1", "0", "1"]
    assert MARKUP in root.find(".//failure").text


def test_markdown_keeps_the_output_in_code(reports):
    outside_blocks = re.sub(r"(?ms)^(`{3,})text\n.*?^\1$", "", reports["markdown"])
    outside_code = re.sub(r"(`+).*?(?<!`)\1(?!`)", "", outside_blocks)
    assert MARKUP in reports["markdown"]
    assert not re.search("<script|<i>|@someone", outside_code)


def test_html_keeps_the_output_as_text_and_loads_nothing(reports):
    tags, text, parser = [], [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.handle_data = text.append
    parser.feed(reports["html"])
    assert MARKUP in "".join(text)
    assert [tag for tag, _ in tags].count("script") == 1
    assert not any({"src", "href"} & attributes.keys() for _, attributes in tags)


def test_one_unwritable_report_does_not_cost_the_others(tmp_path):
    describe(tmp_path, CREDULOUS)
    done = run(tmp_path, "-k", EMPTY, "--junit", "bridge.yaml/junit.xml")
    assert (done.status, done.verdicts[EMPTY]) == (2, "fail")
    assert "cannot write bridge.yaml/junit.xml" in done.output


def test_merge_names_a_file_that_is_no_report(tmp_path):
    (tmp_path / "half.json").write_text('{"format": 1, "resu')
    done = harness("merge", "half.json", cwd=tmp_path)
    assert (done.returncode, done.stderr.startswith("error: half.json: not a JSON report")) == (2, True)


def test_merge_does_not_let_nothing_conform(tmp_path):
    (tmp_path / "none.json").write_text('{"format": 1, "results": []}')
    done = harness("merge", "none.json", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (2, "error: these reports hold no results\n")
