"""Rewrites the tables of docs/findings.md from corpus/known/.

    python conformance/tools/tabulate_known.py

A table stands between the lines `<!-- NAME.toml -->` and `<!-- end -->`. Other text is kept.
"""

import re
from collections import Counter
from pathlib import Path

from yieldcheck.baseline.reading import read_baseline
from yieldcheck.baseline.schema import Baseline, BaselineEntry
from yieldcheck.verdict.exclusions import describe_exclusions

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "findings.md"
KNOWN_DIRECTORY = ROOT / "corpus" / "known"

_TABLE = re.compile(r"^<!-- (\S+\.toml)(?: without (\S+))? -->\n.*?^<!-- end -->$", re.M | re.S)
_ISSUE = re.compile(r"https://github\.com/[^/]+/([^/]+)/(?:issues|pull)/(\d+)")
_OLD_ISSUE = re.compile(r"https://bugs\.python\.org/issue(\d+)")


def render_page(text: str, directory: Path) -> str:
    """`<!-- A.toml without B.toml -->` leaves out the entries whose id B has too."""

    def render_match(match: re.Match[str]) -> str:
        omitted = read_baseline(directory / match[2]).divergence if match[2] else []
        table = _render_table(read_baseline(directory / match[1]), {each.id for each in omitted})
        return "\n".join([match[0].partition("\n")[0], "", *table, "", "<!-- end -->"])

    return _TABLE.sub(render_match, text)


def _render_table(baseline: Baseline, omitted_ids: set[str]) -> list[str]:
    entries = [entry for entry in baseline.divergence if entry.id not in omitted_ids]
    causes = [entry for entry in entries if not entry.feature]
    case_counts: Counter[str] = Counter()
    for line in baseline.get_result_lines().values():
        case_counts.update({entry_id for _, entry_id in line})
    columns = {
        "Version": [entry.changed_in or "" for entry in causes],
        "What differs": [_escape_text(entry.title or entry.reason.rstrip(".")) for entry in causes],
        "Releases": [_format_code(entry.versions) for entry in causes],
        "Entry": [_format_code(entry.id) for entry in causes],
        "Exclusion": [_format_code(describe_exclusions(entry)) for entry in causes],
        "Corpus cases": [str(case_counts[entry.id] or "") for entry in causes],
        "Upstream": [_format_link(entry) for entry in causes],
    }
    columns = {heading: cells for heading, cells in columns.items() if any(cells)}
    rows = [list(columns), ["---"] * len(columns), *zip(*columns.values(), strict=True)]
    lines = [f"| {' | '.join(cell.replace('|', r'\|') for cell in row)} |" for row in rows]
    if features := sorted(entry.feature for entry in entries if entry.feature):
        lines += ["", f"Missing features: {', '.join(map(_format_code, features))}."]
    return lines


def _escape_text(text: str) -> str:
    """Keeps code spans, and makes one of each special name, which would otherwise be bold."""
    return re.sub(
        r"(`.*?`)|(__\w+__)|[*<]",
        lambda match: match[1] or _format_code(match[2]) or "\\" + match[0],
        text,
    )


def _format_code(text: str | None) -> str:
    return f"`{text}`" if text else ""


def _format_link(entry: BaselineEntry) -> str:
    if match := _ISSUE.fullmatch(entry.link):
        return f"[{match[1]}#{match[2]}]({entry.link})"
    if match := _OLD_ISSUE.fullmatch(entry.link):
        return f"[bpo-{match[1]}]({entry.link})"
    return f"[source]({entry.link})" if entry.link else "unexplained" if entry.changed_in else ""


if __name__ == "__main__":
    PAGE.write_text(render_page(PAGE.read_text("utf-8"), KNOWN_DIRECTORY), "utf-8")
