"""Where a fuzz run stands, so that --resume can carry on."""

from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from yieldcheck.model.case import Case
from yieldcheck.model.errors import YieldcheckError
from yieldcheck.model.run import Finding
from yieldcheck.verdict.generated import Totals

FILE = "checkpoint.json"
_FORMAT = 2


@dataclass
class Plan:
    """What the user asked for."""

    oracle: str
    target: str
    seed: int
    engine: str
    cases: int | None
    time: float | None
    shard: tuple[int, int]
    baseline: str | None
    fuzz_corpus: str | None = None
    previous: str | None = None
    update_baseline: bool = False
    no_builtin_baseline: bool = False
    timeout_scale: float = 1.0
    working_directory: str = ""
    """Relative paths and commands start from here."""


@dataclass
class Checkpoint:
    """Written before summary.json, and whole in itself, so that no case is counted twice."""

    plan: Plan
    format: int = _FORMAT
    grammar: str = ""
    """The grammar's digest. Format 1 has none, and its grammar is not today's."""
    exclusions: str = ""
    """A digest of those under which the divergences so far were found."""
    next_case: int = 0
    totals: Totals = field(default_factory=Totals)
    diverging_units: list[tuple[int, int]] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    """Not yet merged."""
    failing_counts: dict[str, int] = field(default_factory=dict)
    """By finding id."""
    waiting: list[tuple[Case, int, int]] = field(default_factory=list)
    """Some unreduced cases, each with how many it stands for and how many of those fail."""

    def encode(self) -> str:
        return msgspec.json.encode(self).decode()


class _Versioned(msgspec.Struct):
    format: int


def read_checkpoint(directory: Path) -> Checkpoint:
    path = directory / FILE
    try:
        content = path.read_bytes()
        if (version := msgspec.json.decode(content, type=_Versioned).format) > _FORMAT:
            raise YieldcheckError(f"{path} has format {version}, which needs a newer yieldcheck")
        return msgspec.json.decode(content, type=Checkpoint)
    except OSError as error:
        raise YieldcheckError(
            f"there is no fuzz run to resume in {directory}: {error.strerror}"
        ) from None
    except msgspec.DecodeError as error:
        raise YieldcheckError(f"{path} is damaged: {error}") from None
