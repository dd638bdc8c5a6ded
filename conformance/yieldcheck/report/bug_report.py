"""A finding as Markdown for the issue tracker of the side at fault."""

from collections.abc import Iterator

from yieldcheck.model.run import Finding, Run
from yieldcheck.model.side_info import SideInfo
from yieldcheck.report import wording
from yieldcheck.report.markdown_syntax import (
    escape_inline,
    format_code_block,
    format_link,
    format_paragraph,
)

_IMPORT = ' && python -c "import repro"'
# The shell commands for the sides whose name is not itself a command.
_COMMANDS = {
    "cpython": "python repro.py",
    "vm": "python -m yieldvm repro.py",
    "cython": "cythonize -3 -i repro.py" + _IMPORT,
    "mypyc": "mypyc repro.py" + _IMPORT,
    "nuitka": "python -m nuitka --module repro.py" + _IMPORT,
}
_FAILURES = ("[crash", "[hang")


def render_bug_report(finding: Finding, run: Run) -> str:
    return "\n".join(_generate_blocks(finding, run))


def _generate_blocks(finding: Finding, run: Run) -> Iterator[str]:
    sides = [(run.target, finding.target_output), (run.oracle, finding.oracle_output)]
    if finding.at_fault == "oracle":
        sides.reverse()
    (faulty, actual), (reference, expected) = sides
    yield f"### {escape_inline(finding.title)}\n"
    if finding.link:
        yield f"Existing report: {format_link(finding.link)}\n"
    yield f"To reproduce on {escape_inline(faulty.label)}, save this as `repro.py`:\n"
    yield format_code_block(finding.source, "python", limit=len(finding.source))
    yield format_code_block(_COMMANDS.get(faulty.name, f"{faulty.name} repro.py"), "sh")
    if expected.rstrip("\n").rpartition("\n")[2].startswith(_FAILURES):
        yield f"Expected: no crash or hang. {escape_inline(reference.label)} fails too:\n"
    else:
        yield f"Expected, as on {escape_inline(reference.label)}:\n"
    yield _format_output(expected)
    yield f"Actual, on {escape_inline(faulty.label)}:\n"
    yield _format_output(actual)
    if finding.diagnostic:
        yield "The error:\n"
        yield format_code_block(finding.diagnostic)
    if run.previous and finding.change:
        yield f"On the previous build, {escape_inline(run.previous.label)} ({finding.change}):\n"
        yield _format_output(finding.previous_output)
    if finding.kind == "flaky":
        yield "The fault is intermittent, so the script may need several runs.\n"
    vm_result = wording.describe_vm_result(finding, run)
    remarks = finding.rule, finding.reason, finding.version_change, vm_result
    yield from (format_paragraph(remark) for remark in dict.fromkeys(remarks) if remark)
    environment = {
        "Affected": _describe_version(faulty),
        "Compared with": _describe_version(reference),
        "Platform": run.platform,
    }
    yield "".join(f"- {key}: {escape_inline(text)}\n" for key, text in environment.items() if text)
    yield f"Found by yieldcheck as `{finding.id}`" + (", with:\n" if run.repeat else ".\n")
    if run.repeat:
        yield format_code_block(run.repeat, "sh")


def _format_output(output: str) -> str:
    return format_code_block(output) if output else "(no output)\n"


def _describe_version(side: SideInfo) -> str:
    is_distinct = side.language and side.language != side.version
    return f"{side.label}, Python {side.language}" if is_distinct else side.label
