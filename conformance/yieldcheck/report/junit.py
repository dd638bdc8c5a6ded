"""junit.xml. It has a failure or an error exactly when the run is not a complete pass."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from yieldcheck.model.run import Finding, Run
from yieldcheck.report import wording
from yieldcheck.report.text import printable, printable_line

_TOTALS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def render_junit(runs: Sequence[Run]) -> str:
    root = Element("testsuites", name="yieldcheck")
    root.extend([_build_suite(run) for run in runs])
    for element in root, *root:
        for total, tag in _TOTALS.items():
            element.set(total, str(sum(1 for _ in element.iter(tag))))
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _build_suite(run: Run) -> Element:
    name = f"yieldcheck {run.command}: {run.target.label} against {run.oracle.label}"
    suite = Element("testsuite", name=printable_line(name), time=f"{run.seconds:.3f}")
    properties = SubElement(suite, "properties")
    for key in "seed", "cases", "repeat":
        if (value := getattr(run, key)) is not None:
            SubElement(properties, "property", name=key, value=printable(str(value)))

    def add_test(
        group: str, name: str, outcome: str = "", message: str = "", text: str = ""
    ) -> None:
        classname = printable_line(f"yieldcheck.{group}")
        test = SubElement(suite, "testcase", classname=classname, name=printable_line(name))
        if outcome:
            SubElement(test, outcome, message=printable_line(message)).text = text

    if problems := "\n".join(wording.list_problems(run)):
        outcome = "failure" if wording.list_failures(run) and not run.error else "error"
        add_test("run", run.command, outcome, problems, printable(problems))
    else:
        add_test("run", run.command)
    for finding in wording.sort_findings(run.findings):
        if finding.status == "new":
            add_test(
                finding.kind, finding.id, "failure", finding.title, _format_evidence(finding, run)
            )
        else:
            add_test(
                finding.kind, finding.id, "skipped", f"known: {finding.reason or finding.title}"
            )
    new_ids = {finding.id for finding in run.findings if finding.status == "new"}
    for result in run.results:
        group = f"cases.{result.topic}".removesuffix(".")
        if result.verdict == "passed":
            add_test(group, result.name)
        elif result.verdict == "new":
            if new_ids.isdisjoint(result.findings):  # otherwise its finding is the failure
                add_test(group, result.name, "failure", result.detail or "diverged")
        else:
            outcome = "error" if result.verdict == "broken" and run.error else "skipped"
            reason = result.detail or ", ".join(result.findings)
            add_test(group, result.name, outcome, f"{result.verdict}: {reason}")
    for feature in run.unsupported:
        add_test("features", feature, "skipped", "unsupported")
    return suite


def _format_evidence(finding: Finding, run: Run) -> str:
    parts = [
        finding.source,
        f"--- oracle: {run.oracle.label}\n{finding.oracle_output}",
        f"--- target: {run.target.label}\n{finding.target_output}",
    ]
    if finding.diagnostic:
        parts.append(f"--- {finding.at_fault}'s error output\n{finding.diagnostic}")
    return "\n".join(map(printable, parts))
