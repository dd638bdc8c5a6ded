"""A gate's results by topic, by reason for not running, and by what fixing each finding gains."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from yieldcheck.model.run import CaseResult, Finding, Run, Score

_FAILED = ("new", "known")
_NOT_RUN = ("unsupported", "broken")
_TARGET_LACKS = "the target lacks "


class Task(NamedTuple):
    """One row of the to-do list."""

    cause: str
    """As in `list_causes`."""
    title: str
    finding: Finding | None
    unlocked_count: int
    """Cases that have no other cause."""
    affected_count: int


def compute_score(results: Iterable[CaseResult]) -> Score:
    verdicts = Counter[str](result.verdict for result in results)
    failed, not_run = (sum(verdicts[each] for each in group) for group in (_FAILED, _NOT_RUN))
    return Score(verdicts["passed"], failed, not_run)


def score_topics(run: Run) -> dict[str, Score]:
    """The worst first: by failed cases, then by cases not run."""
    topics: defaultdict[str, list[CaseResult]] = defaultdict(list)
    for result in run.results:
        topics[get_topic(result)].append(result)
    scores = {topic: compute_score(results) for topic, results in sorted(topics.items())}
    return dict(sorted(scores.items(), key=lambda item: (-item[1].failed, -item[1].not_run)))


def get_topic(item: CaseResult | Finding) -> str:
    return item.topic or "other"


def count_not_run_reasons(run: Run) -> list[tuple[str, int]]:
    """The most frequent first. The counts sum to the score's `not_run`."""
    reasons = (each.detail or each.verdict for each in run.results if each.verdict in _NOT_RUN)
    return Counter(reasons).most_common()


def list_causes(run: Run) -> list[set[str]]:
    """For each result, all that keeps it from passing: finding ids, and reasons for not running.

    A feature that the target lacks is a cause by itself. It has a `missing` finding only if the
    target's version of Python promises it.
    """
    ids = {
        _TARGET_LACKS + finding.feature: finding.id
        for finding in run.findings
        if finding.kind == "missing" and finding.at_fault == "target"
    }
    return [
        {*result.findings, *(ids.get(reason, reason) for reason in _split_reasons(result))}
        for result in run.results
    ]


def list_tasks(run: Run) -> list[Task]:
    """The target's bugs and missing features, by the cases that fixing each one would unlock."""
    causes_by_case = list_causes(run)
    affected = Counter(cause for causes in causes_by_case for cause in causes)
    unlocked = Counter(cause for causes in causes_by_case if len(causes) == 1 for cause in causes)
    tasks = [
        Task(finding.id, finding.title, finding, unlocked[finding.id], affected[finding.id])
        for finding in run.findings
        if finding.id in affected and finding.at_fault == "target" and finding.change != "fixed"
    ]
    tasks += [
        Task(cause, f"T{cause[1:]}", None, unlocked[cause], affected_count)
        for cause, affected_count in affected.items()
        if cause.startswith(_TARGET_LACKS)
    ]
    return sorted(tasks, key=lambda each: (-each.unlocked_count, -each.affected_count, each.cause))


def _split_reasons(result: CaseResult) -> Iterator[str]:
    """`detail` has a clause for each side, as in "the target lacks a, b; the oracle lacks c"."""
    for clause in result.detail.split("; ") if result.verdict == "unsupported" else ():
        if clause.startswith(_TARGET_LACKS):
            features = clause.removeprefix(_TARGET_LACKS).split(", ")
            yield from (_TARGET_LACKS + feature for feature in features)
        else:
            yield clause
