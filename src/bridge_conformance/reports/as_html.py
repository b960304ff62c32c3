"""The report as one HTML page that loads nothing else."""

from base64 import b64encode
from collections import Counter
from hashlib import sha256
from pathlib import Path

import jinja2

from bridge_conformance.reports import wording
from bridge_conformance.reports.matrix import WORST_FIRST, matrix, worst
from bridge_conformance.results import Report
from bridge_conformance.text import printable

_PAGE = Path(__file__).parent / "page"


def render(report: Report) -> str:
    templates = jinja2.Environment(
        autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
    )
    page, style, script = (
        (_PAGE / f"report.{kind}").read_text(encoding="utf-8") for kind in ("html", "css", "js")
    )
    counts = Counter(result.verdict for result in report.results)
    html = templates.from_string(page).render(
        report=report,
        results=sorted(report.results, key=lambda result: WORST_FIRST.index(result.verdict)),
        counts={verdict: counts[verdict] for verdict in WORST_FIRST if counts[verdict]},
        grid=matrix(report.results),
        wording=wording,
        worst=worst,
        style=style,
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )
    return printable(html)
