"""Runs the published bridges, confirms their failures on the released CLIs, and rewrites docs/bridges.md."""

import json
import re
import sys
from collections import Counter, defaultdict

from published.installed import DESCRIPTIONS, FOLDER, folder, install, must_failures, on_released_clis, run
from support import ROOT

PAGE = ROOT / "docs/bridges.md"
REPORTS = FOLDER / "reports"
FAMILIES = (
    "outcome",
    "tolerance",
    "stream",
    "prompt",
    "argv",
    "options",
    "session",
    "liveness",
    "cleanup",
    "mcp",
)
ON_RELEASED = {"fail": "confirmed", "not-applicable": "not playable", "pass": "contradicted"}


def measure(name):
    results = run(name)
    report = {"fake": results, "real": on_released_clis(name, must_failures(results))}
    REPORTS.mkdir(exist_ok=True)
    (REPORTS / f"{name}.json").write_text(json.dumps(report))


def version(name):
    return re.search(r"(?:\w@|==| at )([\w.]+)", DESCRIPTIONS[name].install)[1]


def table(head, rows):
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in [head, ["---"] * len(head), *rows])


def guarantees(results, *verdicts):
    return list(dict.fromkeys(r["guarantee"] for r in results if r["verdict"] in verdicts))


def cell(results):
    musts, failed = guarantees(must_failures(results), "fail"), guarantees(results, "fail")
    marks = [f"**{len(musts)}**"] * bool(musts) + [f"({len(failed) - len(musts)})"] * (failed != musts)
    marks += ["?"] * bool(guarantees(results, "untested", "error"))
    return " ".join(marks) or ("✓" if guarantees(results, "pass") else "")


def overview(reports):
    rows = []
    for name, report in reports.items():
        for cli in DESCRIPTIONS[name].cli:
            columns = defaultdict(list)
            for result in (r for r in report["fake"] if r["cli"] == cli):
                columns["claims" if result["claim"] else result["guarantee"].partition(".")[0]].append(result)
            cells = (cell(columns[column]) for column in (*FAMILIES, "claims"))
            rows.append([f"[{name}](#{name})", version(name), cli, *cells])
    return table(["Description", "Version", "CLI", *FAMILIES, "claims"], rows)


def confirmations(results):
    return Counter(ON_RELEASED.get(result["verdict"], "not decided") for result in results)


def install_line(line):
    return f"To install: {line}." if line.startswith("check out") else f"To install: `{line}`"


def section(name, report):
    description, rows = DESCRIPTIONS[name], []
    for guarantee in guarantees(report["fake"], "fail"):
        failed = [r for r in report["fake"] if r["guarantee"] == guarantee and r["verdict"] == "fail"]
        again = confirmations(r for r in report["real"] if r["guarantee"] == guarantee)
        scenarios = ", ".join(dict.fromkeys(result["scenario"] for result in failed))
        rows.append([f"`{guarantee}`", failed[0]["claim"] or failed[0]["level"], scenarios, counted(again)])
    failures = table(["Not kept", "Level or claim", "Scenarios", "On the released CLI"], rows)
    verdicts = Counter(result["verdict"] for result in report["fake"])
    parts = [f"### {name}", description.about, install_line(description.install)]
    return "\n\n".join([*parts, f"Results: {counted(verdicts)}.", *[failures] * bool(rows)])


def counted(counts):
    return ", ".join(f"{count} {word}" for word, count in counts.most_common())


def generated(reports):
    results = [result for report in reports.values() for result in report["fake"]]
    releases = Counter(f"{result['cli']} {result['cli_version']}" for result in results)
    again = [result for report in reports.values() for result in report["real"]]
    summary = (
        f"Releases played: {', '.join(sorted(releases))}. Of {len(again)} failures of a `must` or a claim, "
        f"run again with `--real`: {counted(confirmations(again))}."
    )
    return "\n\n".join([overview(reports), summary, *(section(*one) for one in reports.items())])


def write_page():
    files = {name: REPORTS / f"{name}.json" for name in DESCRIPTIONS}
    reports = {name: json.loads(file.read_text()) for name, file in files.items() if file.exists()}
    introduction, marker, _ = PAGE.read_text().partition("<!-- make bridges-matrix writes the rest -->")
    PAGE.write_text(f"{introduction}{marker}\n\n{generated(reports)}\n")


if __name__ == "__main__":
    for name in sys.argv[1:] or DESCRIPTIONS:
        if install(name):
            print(name, flush=True)
            measure(name)
        else:
            print(f"{name} is skipped, as there is no checkout in {folder(name)}")
    write_page()
