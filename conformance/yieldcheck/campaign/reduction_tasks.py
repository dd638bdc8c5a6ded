"""What a job does to turn divergences into findings."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import msgspec

from yieldcheck.compare.masking import mask_result
from yieldcheck.model.case import Case
from yieldcheck.model.divergence import CaseDivergence
from yieldcheck.model.run import Finding
from yieldcheck.sides.pair import Pair
from yieldcheck.triage.diagnosis import Diagnosis, diagnose
from yieldcheck.triage.header import format_header, strip_header
from yieldcheck.triage.history import diagnose_history
from yieldcheck.triage.signatures import Signature, sign_divergences
from yieldcheck.verdict.exclusions import Exclusions, restrict_cases
from yieldcheck.verdict.run_sides import Sides


class SignedDivergence(NamedTuple):
    divergence: CaseDivergence
    """Under --previous, that build stands in the oracle's position."""
    signature: Signature
    fails: bool
    """False where the target has come to agree with the oracle."""
    packed_batch: bytes
    batch_index: int


def get_triage_pair(sides: Sides, exclusions: Exclusions) -> Pair:
    pair = sides.build_pair or sides.pair
    sides.pair.ignore(exclusions.ignored)
    pair.ignore(exclusions.ignored)
    return pair


def pack_batch(cases: Sequence[Case]) -> bytes:
    """Small, as it is kept in case a divergence turns out to need the cases before it."""
    return zlib.compress(msgspec.msgpack.encode(cases), 1)


def sign_batch(
    pair: Pair, cases: Sequence[Case], changes: Mapping[int, tuple[CaseDivergence, bool]]
) -> list[SignedDivergence]:
    """`changes` has, by index in `cases`, each divergence and whether it fails the run."""
    if not changes:
        return []
    packed = pack_batch(cases)
    signatures = sign_divergences(pair, [divergence for divergence, _ in changes.values()])
    return [
        SignedDivergence(divergence, signature, fails, packed, index)
        for (index, (divergence, fails)), signature in zip(changes.items(), signatures, strict=True)
    ]


def resign_cases(
    sides: Sides, cases: Sequence[Case], exclusions: Exclusions
) -> list[SignedDivergence | None]:
    """For cases whose traces were not kept. None for one that no longer diverges."""
    pair = get_triage_pair(sides, exclusions)
    changes = {
        index: (CaseDivergence(case, expected, actual), True)
        for index, (case, (expected, actual)) in enumerate(zip(cases, pair.run(cases), strict=True))
        if expected != actual
    }
    signed = {each.batch_index: each for each in sign_batch(pair, cases, changes)}
    return [signed.get(index) for index in range(len(cases))]


def reduce_divergences(
    sides: Sides,
    divergences: Sequence[CaseDivergence],
    exclusions: Exclusions,
    deadline: float,
    known: Sequence[Finding],
) -> list[Diagnosis | None]:
    diagnoses = diagnose(
        get_triage_pair(sides, exclusions),
        divergences,
        deadline,
        known=() if sides.build_pair else known,  # a labelled finding holds the oracle's output
        find_excluded=partial(_find_excluded, sides.pair, exclusions),
    )
    if not sides.build_pair:
        return diagnoses
    return [each and _label_diagnosis(sides, each, deadline) for each in diagnoses]


def reduce_history(
    sides: Sides, signed: SignedDivergence, exclusions: Exclusions, deadline: float
) -> Finding:
    cases = msgspec.msgpack.decode(zlib.decompress(signed.packed_batch), type=list[Case])
    pair = get_triage_pair(sides, exclusions)
    finding = diagnose_history(pair, cases, signed.batch_index, deadline, signed.divergence)
    return label_change(sides, finding) if sides.build_pair else finding


def label_change(sides: Sides, finding: Finding) -> Finding:
    """`finding` sets the previous build against the target. The oracle says which is right."""
    previous, actual = finding.oracle_output, finding.target_output
    expected = mask_result(sides.pair.oracle.run_source(finding.source))
    finding = replace(finding, previous_output=previous, oracle_output=expected, at_fault="target")
    if expected == actual:
        return replace(finding, change="fixed")
    return replace(finding, change="regressed" if expected == previous else "changed")


def _label_diagnosis(sides: Sides, diagnosis: Diagnosis, deadline: float) -> Diagnosis:
    finding = label_change(sides, diagnosis.finding)
    if finding.change == "fixed":  # its title must describe the previous build's bug
        assert sides.build_pair
        previous, target = sides.build_pair.sides
        with Pair.from_sides(target, previous, sides.pair.features) as reverse:
            divergence = CaseDivergence(diagnosis.case, *reverse.run([diagnosis.case])[0])
            if mirrored := diagnose(reverse, [divergence], deadline)[0]:
                finding.title = mirrored.finding.title
    else:
        outputs = finding.oracle_output, finding.target_output
        header = format_header(finding.title, sides.pair.infos, outputs)
        finding.source = header + strip_header(finding.source)
    return diagnosis._replace(finding=finding)


def _find_excluded(pair: Pair, exclusions: Exclusions, cases: Sequence[Case]) -> set[Case]:
    """So that no reduction ends in a known bug."""
    probed = [case for case in cases if case.probed]
    restricted = restrict_cases(pair, probed, exclusions, max_rounds=1)
    return {case for case, each in zip(probed, restricted, strict=True) if each.case != case}
