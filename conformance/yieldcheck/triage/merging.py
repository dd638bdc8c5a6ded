"""One root cause is one finding, in whatever order its reproducers were met."""

from collections.abc import Iterable
from dataclasses import replace
from typing import get_args

from yieldcheck.compare.differences import FLOW
from yieldcheck.model.aspects import Kind
from yieldcheck.model.run import Finding
from yieldcheck.triage.causes import RELEASE, UNREDUCED, Cause

_KIND_ORDER = get_args(Kind)


def get_cause(finding: Finding) -> Cause | None:
    """That of its reproducer. A written case, a history or a missing feature has none."""
    return Cause.parse(finding.symptoms[0]) if finding.symptoms else None


def can_absorb(finding: Finding, other: Finding) -> bool:
    """Only new findings merge: a known one must neither hide a new one nor lose its entry."""
    cause, other_cause = get_cause(finding), get_cause(other)
    if not (cause and other_cause) or "known" in (finding.status, other.status):
        return False
    is_alike = (finding.at_fault, finding.change) == (other.at_fault, other.change)
    return is_alike and cause.covers(other_cause)


def resolve_canonical_ids(findings: Iterable[Finding]) -> dict[str, str]:
    """For each id, that of the finding which stands for it."""
    canonical_ids: dict[str, str] = {}
    ranked = sorted(findings, key=_rank_finding)
    for index, finding in enumerate(ranked):
        host = next((each for each in ranked[:index] if can_absorb(each, finding)), finding)
        canonical_ids.setdefault(finding.id, canonical_ids.get(host.id, host.id))
    return canonical_ids


def merge_findings(findings: Iterable[Finding]) -> list[Finding]:
    """Fold each into the one that stands for it. New and severe ones come first."""
    ranked = sorted(findings, key=_rank_finding)
    canonical_ids = resolve_canonical_ids(ranked)
    merged: dict[str, Finding] = {}
    for finding in ranked:
        kept = merged.setdefault(canonical_ids[finding.id], replace(finding, count=0))
        kept.count += finding.count
        kept.symptoms = list(dict.fromkeys(kept.symptoms + finding.symptoms))
    return sorted(
        merged.values(),
        key=lambda finding: (finding.status != "new", _KIND_ORDER.index(finding.kind), finding.id),
    )


def _rank_finding(finding: Finding) -> tuple[tuple[int, ...], str, int, str]:
    """The lowest stands for the others: the new, then wrong results, then the simplest."""
    cause = get_cause(finding) or Cause("", frozenset())
    flags = finding.status != "new", UNREDUCED in cause.needs, cause.family != FLOW
    sizes = RELEASE in cause.needs, len(cause.core), len(cause.conditions), len(cause.needs)
    return (*flags, *sizes), finding.id, len(finding.source), finding.source
