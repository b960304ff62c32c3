import json

from shell_bridges import run

from bridge_conformance.planning.catalogue import shipped_catalogue


def test_it_conforms_and_passes_every_guarantee_at_least_once(tmp_path):
    done = run(tmp_path, "reference", "--strict")
    assert done.status == 0, done.output
    report = json.loads((tmp_path / "report.json").read_text())
    passed = {result["guarantee"] for result in report["results"] if result["verdict"] == "pass"}
    assert sorted(shipped_catalogue().guarantees.keys() - passed) == []
