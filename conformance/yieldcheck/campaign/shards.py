"""Merging the shards of a run."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import astuple, replace
from itertools import islice, permutations

from yieldcheck.model.errors import YieldcheckError
from yieldcheck.model.run import Run, Sample, Score
from yieldcheck.report.comparison import get_side_key
from yieldcheck.runs.options import parse_options
from yieldcheck.triage.merging import merge_findings, resolve_canonical_ids

_SHARD = re.compile(r"(\d{1,9})/(\d{1,9})")
_SHARD_OPTION = re.compile(r" --shard[ =]\S+")
_MAX_LISTED_SHARDS = 20


def group_shards(runs: list[Run]) -> list[list[int]]:
    """The indexes of `runs`, with the shards of one run together, in the order given.

    Raises if a run lacks a shard and one of another run on the same sides is given in its place.
    """
    groups: defaultdict[object, list[int]] = defaultdict(list)
    for index, run in enumerate(runs):
        key = (_get_pair_key(run), *_get_settings(run).values()) if run.shard else index
        groups[key].append(index)
    sharded = [
        [runs[index] for index in group] for group in groups.values() if runs[group[0]].shard
    ]
    for shards, (other, *_) in permutations(sharded, 2):
        is_partial = len({shard.shard for shard in shards}) < _parse_shard(shards[0])[1]
        if is_partial and _get_pair_key(shards[0]) == _get_pair_key(other):
            raise YieldcheckError(_describe_mismatch(shards[0], other))
    return list(groups.values())


def merge_shards(runs: list[Run]) -> Run:
    """One run from the members of a group. A run that is not a shard is returned unchanged."""
    if not runs[0].shard:
        return runs[0]
    copies: defaultdict[int, list[Run]] = defaultdict(list)
    for run in sorted(runs, key=_parse_shard):
        copies[_parse_shard(run)[0]].append(run)
    shards = [_merge_copies(each) for each in copies.values()]
    shard_count = _parse_shard(runs[0])[1]
    notes = [f"Merged from {len(shards)} of {shard_count} shards."]
    notes += [
        f"Shard {each[0].shard} was repeated, and is counted once."
        for each in copies.values()
        if len(each) > 1
    ]
    findings = merge_findings(finding for shard in shards for finding in shard.findings)
    scores = [astuple(shard.score) for shard in shards if shard.score]
    jit_counts = [shard.jit_cases for shard in shards if shard.jit_cases is not None]
    return replace(
        shards[0],
        repeat=_SHARD_OPTION.sub("", shards[0].repeat),
        platform=", ".join(_deduplicate([shard.platform] for shard in shards)),
        complete=len(shards) == shard_count and all(shard.complete for shard in shards),
        shard="",
        cases=sum(shard.cases for shard in shards),
        uncompared=sum(shard.uncompared for shard in shards),
        diverged=sum(shard.diverged for shard in shards),
        unreduced=sum(shard.unreduced for shard in shards),
        jit_cases=sum(jit_counts) if jit_counts else None,
        compared_share=_merge_compared_share(shards),
        score=Score(*map(sum, zip(*scores, strict=True))) if scores else None,
        seconds=max(shard.seconds for shard in shards),
        unsupported=sorted(_deduplicate(shard.unsupported for shard in shards)),
        findings=findings,
        failures=_deduplicate(shard.failures for shard in shards),
        error=" ".join(_list_errors(shards, shard_count)),
        notes=_deduplicate([notes, *(shard.notes for shard in shards)]),
        results=[result for shard in shards for result in shard.results],
        divergent_cases=_merge_divergent_cases(shards),
        exercised=_merge_exercised(shards),
        timeline=_merge_timelines(shards, len(findings)),
    )


def _parse_shard(run: Run) -> tuple[int, int]:
    match = _SHARD.fullmatch(run.shard)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise YieldcheckError(f"`shard` must be I/N with 1 <= I <= N, got {run.shard[:40]!r}")
    return int(match[1]), int(match[2])


def _get_pair_key(run: Run) -> tuple[object, ...]:
    return run.command, run.oracle.label, run.target.label, get_side_key(run.target)


def _get_settings(run: Run) -> dict[str, object]:
    """The values that all shards of one run share, by their name in an error message."""
    options = parse_options(run.repeat)
    return {
        "--seed": run.seed,
        "--engine": run.engine,
        "--cases": options.get("--cases"),
        "--time": options.get("--time"),
        "--previous": run.previous and run.previous.label,
        "the number of shards": _parse_shard(run)[1],
        "`case_set` (the baseline, the features and the yieldcheck release)": run.case_set,
    }


def _describe_mismatch(first: Run, second: Run) -> str:
    settings, other_settings = _get_settings(first), _get_settings(second)
    name = next(name for name in settings if settings[name] != other_settings[name])
    return (
        f"shards {first.shard} and {second.shard} belong to different runs and cannot be merged: "
        f"{name} is {settings[name]} in one and {other_settings[name]} in the other"
    )


def _list_errors(shards: list[Run], shard_count: int) -> list[str]:
    errors = [f"Shard {shard.shard}: {shard.error}" for shard in shards if shard.error]
    if missing_count := shard_count - len(shards):
        present = {_parse_shard(shard)[0] for shard in shards}
        missing = (f"{n}/{shard_count}" for n in range(1, shard_count + 1) if n not in present)
        ending = " and more." if missing_count > _MAX_LISTED_SHARDS else "."
        errors.append(f"Missing shards: {', '.join(islice(missing, _MAX_LISTED_SHARDS))}{ending}")
    if incomplete := [shard.shard for shard in shards if not shard.complete]:
        errors.append(f"Incomplete shards: {', '.join(incomplete)}.")
    return errors


def _merge_copies(copies: list[Run]) -> Run:
    """The copy of a shard that got furthest, with the divergences that only the others found."""
    ranked = sorted(copies, key=lambda run: (not run.error, run.complete, run.cases))
    findings = {finding.id: finding for run in ranked for finding in run.findings}
    return replace(
        ranked[-1],
        findings=list(findings.values()),
        diverged=max(run.diverged for run in copies),
    )


def _deduplicate(lists: Iterable[list[str]]) -> list[str]:
    return list(dict.fromkeys(item for items in lists for item in items))


def _merge_compared_share(shards: list[Run]) -> float | None:
    """Weighted by cases, since a run does not store its number of steps."""
    shares = [
        (each.compared_share, each.cases) for each in shards if each.compared_share is not None
    ]
    case_count = sum(cases for _, cases in shares)
    return sum(share * cases for share, cases in shares) / case_count if case_count else None


def _merge_divergent_cases(shards: list[Run]) -> dict[str, list[int]]:
    canonical_ids = resolve_canonical_ids([each for shard in shards for each in shard.findings])
    merged: defaultdict[str, list[int]] = defaultdict(list)
    for shard in shards:
        for finding_id, numbers in shard.divergent_cases.items():
            merged[canonical_ids.get(finding_id, finding_id)] += numbers
    return dict(merged)


def _merge_exercised(shards: list[Run]) -> dict[str, dict[str, int]]:
    merged: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for shard in shards:
        for operation, counts in shard.exercised.items():
            merged[operation].update(counts)
    return {operation: dict(counts) for operation, counts in merged.items()}


def _merge_timelines(shards: list[Run], finding_count: int) -> list[Sample]:
    """As if all shards started together. Coverage and findings overlap, so take the maximum."""
    events = [(sample, shard.shard) for shard in shards for sample in shard.timeline]
    latest: dict[str, Sample] = {}
    merged = []
    for sample, shard_name in sorted(events, key=lambda event: event[0].seconds):
        latest[shard_name] = sample
        merged.append(
            Sample(
                sample.seconds,
                sum(each.cases for each in latest.values()),
                max(each.coverage for each in latest.values()),
                max(each.findings for each in latest.values()),
            )
        )
    if merged:
        merged[-1].findings = finding_count
    return merged
