"""The report as JUnit XML. A case is red exactly when it keeps the run's status from being 0."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from bridge_conformance.reports import wording
from bridge_conformance.results import Report, Result
from bridge_conformance.text import printable

_COUNTS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def render(report: Report) -> str:
    root = Element("testsuites", name="bridge-conformance")
    for results in wording.grouped(report.results, lambda result: result.bridge):
        suite = SubElement(root, "testsuite", name=printable(results[0].bridge))
        suite.extend(_case(result, report.strict) for result in results)
    if report.orphans:
        suite = SubElement(root, "testsuite", name="baseline")
        for orphan in report.orphans:
            case = SubElement(suite, "testcase", classname="baseline", name=printable(orphan))
            SubElement(case, "failure", message=wording.STALE_ADVICE)
    for element in (root, *root):
        element.attrib |= {name: str(len(element.findall(f".//{tag}"))) for name, tag in _COUNTS.items()}
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _case(result: Result, strict: bool) -> Element:
    case = Element(
        "testcase",
        classname=printable(f"{result.bridge}.{result.family}"),
        name=printable(f"{result.id} {result.cli_version}"),
        time=str(result.seconds),
    )
    if result.verdict != "pass" or result.stale:
        unsettled = result.verdict in ("untested", "error")
        tag = "failure" if result.breaks(strict) else "error" if unsettled else "skipped"
        message = wording.STALE_ADVICE if result.stale else f"{result.verdict}: {result.message}"
        detail = SubElement(case, tag, message=printable(message))
        detail.text = printable(wording.as_plain_text(wording.account(result)))
    return case
