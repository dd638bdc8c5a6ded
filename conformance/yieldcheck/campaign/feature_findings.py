"""Findings from the feature scripts: a promised feature that is missing, a crash or a hang."""

from collections.abc import Iterator
from typing import Literal

from yieldcheck.compare.differences import printed_text
from yieldcheck.model.aspects import Kind
from yieldcheck.model.features import CPYTHON_DETAILS, FEATURES, OPTIONAL, SINCE
from yieldcheck.model.run import Finding
from yieldcheck.model.side_info import SideInfo
from yieldcheck.model.trace import get_failure
from yieldcheck.triage.header import format_header
from yieldcheck.verdict.run_sides import RunFacts, SideFacts


def find_feature_faults(facts: RunFacts) -> Iterator[Finding]:
    """All are new, and have a count of 0."""
    for name in FEATURES:
        yield from _check_feature(facts, name, "target", facts.target, facts.oracle)
        yield from _check_feature(facts, name, "oracle", facts.oracle, facts.target)


def describe_lack(facts: RunFacts, names: frozenset[str]) -> str:
    """Which side lacks which of these features, none of which cases may use."""
    by_subject: dict[str, list[str]] = {}
    for name in sorted(names):
        match name in facts.oracle.features, name in facts.target.features:
            case True, False:
                subject = "the target lacks"
            case False, True:
                subject = "the oracle lacks"
            case _:
                subject = "both sides lack" if name in FEATURES else "it needs"
        by_subject.setdefault(subject, []).append(name)
    return "; ".join(f"{subject} {', '.join(each)}" for subject, each in by_subject.items())


def _check_feature(
    facts: RunFacts, name: str, role: Literal["oracle", "target"], side: SideFacts, other: SideFacts
) -> Iterator[Finding]:
    trace = side.feature_traces.get(name, "")
    failure = get_failure(trace)
    kind: Kind
    if failure.startswith(("crash", "hang")) and trace != other.feature_traces.get(name):
        kind = "hang" if failure == "hang" else "crash"
        action = "hangs" if failure == "hang" else f"crashes ({failure.removeprefix('crash ')})"
        title = f"{side.info.implementation} {action} on the script that detects {name}"
    elif name in other.features - side.features and _is_promised(name, side.info):
        kind = "missing"
        title = f"{side.info.implementation}, the {role}, lacks {name}"
    else:
        return
    expected, actual = (
        printed_text(each.feature_traces.get(name, "")) for each in (facts.oracle, facts.target)
    )
    header = format_header(title, (facts.oracle.info, facts.target.info), (expected, actual))
    yield Finding(
        id=f"{kind}-{name}" + "-in-oracle" * (role == "oracle"),
        status="new",
        kind=kind,
        title=title,
        count=0,
        source=header + FEATURES[name],
        oracle_output=expected,
        target_output=actual,
        at_fault=role,
        feature=name,
    )


def _is_promised(name: str, side: SideInfo) -> bool:
    if SINCE.get(name, (3, 0)) > side.language_minor:
        return False
    return side.implementation == "cpython" if name in CPYTHON_DETAILS else name not in OPTIONAL
