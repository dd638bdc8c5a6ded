"""What a run records. summary.json holds these fields by name."""

from dataclasses import dataclass, field
from typing import Any, Literal

from yieldcheck.model.aspects import Kind
from yieldcheck.model.side_info import SideInfo

Status = Literal["new", "known"]
Verdict = Literal["passed", "new", "known", "unsupported", "broken"]


@dataclass
class Finding:
    """One root cause."""

    id: str
    status: Status
    kind: Kind
    title: str
    count: int
    """How many cases showed it. For a `missing` finding, how many it blocks."""
    source: str
    """The text of repro.py, header included."""
    oracle_output: str
    """What repro.py prints on the oracle. A last line in [brackets] tells of an abnormal end."""
    target_output: str
    topic: str = ""
    """The corpus topic that it belongs to."""
    vm_agrees: Literal["oracle", "target", "neither", ""] = ""
    """Empty when the VM is one of the sides."""
    at_fault: Literal["oracle", "target"] = "target"
    """The side that a bug report is addressed to."""
    diagnostic: str = ""
    """That side's own error text, or its compiler's diagnostic with the line."""
    case: str = ""
    """The written corpus case or user's script that it came from, if any."""
    rule: str = ""
    """The rule that the case states, and its source."""
    feature: str = ""
    """For a `missing` finding, the feature that the side at fault lacks."""
    change: Literal["fixed", "regressed", "changed", ""] = ""
    """Under --previous: how the target differs from that build, which prints `previous_output`."""
    previous_output: str = ""
    version_change: str = ""
    """Set when the language changed between the sides' versions: what changed, and when."""
    reason: str = ""
    """From the baseline entry of a known finding, as is `link`."""
    link: str = ""
    exclusion: str = ""
    """What that entry excludes. `fuzz` counts the cases that it altered in `count`."""
    excluded_steps: int = 0
    """The driver steps that the exclusion removed."""
    baseline_entry: str = ""
    """TOML that works as a baseline of its own, and makes this finding known."""
    symptoms: list[str] = field(default_factory=list)
    """For grouping only. No verdict depends on this or on `needs`."""
    needs: list[str] = field(default_factory=list)
    """The constructs and operations of the reduced case."""
    steps: dict[str, Any] = field(default_factory=dict)
    """The step-through recording."""


@dataclass
class CaseResult:
    """How one corpus case, or one script given to `check`, came out."""

    name: str
    topic: str
    verdict: Verdict
    findings: list[str] = field(default_factory=list)
    """Ids: the causes of a diverging case, or the `missing` findings that block this one."""
    detail: str = ""
    """Why it is unsupported or broken, as in "the target lacks gi-frame"."""
    source: str = ""
    """Only `check` keeps this and `steps`, so that a script that agrees can be stepped through."""
    steps: dict[str, Any] = field(default_factory=dict)


@dataclass
class Score:
    """A gate's cases. One that diverges has failed, whether or not it is exempt."""

    passed: int
    failed: int
    not_run: int


@dataclass
class Sample:
    """Running totals at one moment."""

    seconds: float
    cases: int
    coverage: int
    """Distinct operation and state pairs, or the engine's own count when it is guided."""
    findings: int


@dataclass
class Run:
    command: Literal["fuzz", "gate", "check"]
    oracle: SideInfo
    target: SideInfo
    repeat: str
    """The shell command that repeats the run."""
    previous: SideInfo | None = None
    platform: str = ""
    complete: bool = False
    seed: int | None = None
    engine: str = ""
    shard: str = ""
    """As in `--shard`: "2/4", or empty."""
    case_set: str = ""
    """Runs with equal values ran the same cases, in the same order, as far as each got."""
    cases: int = 0
    uncompared: int = 0
    """Cases that failed to run in the same way on both sides."""
    diverged: int = 0
    """Cases that fail the run: their traces differ, and they are not exempt."""
    unreduced: int = 0
    """Those of them that no finding explains, for lack of time."""
    jit_cases: int | None = None
    """Cases in which the target ran JIT-compiled code, if it has a JIT that can tell."""
    compared_share: float | None = None
    """For `fuzz`: the share of generated driver steps that no exclusion removed."""
    score: Score | None = None
    seconds: float = 0.0
    unsupported: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    """What else fails a gate: a baseline entry that no longer diverges, a lost feature."""
    error: str = ""
    """Why the run could not give a verdict."""
    notes: list[str] = field(default_factory=list)
    """What a reader should know, but that does not change the verdict."""
    results: list[CaseResult] = field(default_factory=list)
    """Empty for `fuzz`."""
    divergent_cases: dict[str, list[int]] = field(default_factory=dict)
    """For `fuzz`: the numbers below 100,000 of the cases that diverged, by finding id or ""."""
    exercised: dict[str, dict[str, int]] = field(default_factory=dict)
    """Counts by operation ("throw"), then by kind and state ("generator finished"), in a sample."""
    timeline: list[Sample] = field(default_factory=list)

    @property
    def has_failed(self) -> bool:
        has_new_finding = any(finding.status == "new" for finding in self.findings)
        return bool(self.diverged or self.failures or has_new_finding)

    @property
    def exit_status(self) -> int:
        """Except for an interrupted run's, which is 130."""
        if self.error:
            return 2
        return 1 if self.has_failed else 0 if self.cases else 2
