"""What a baseline holds. docs/gate.md describes each key to users."""

from collections.abc import Container
from typing import Annotated, Literal

from msgspec import Meta, Struct
from packaging.specifiers import SpecifierSet

from yieldcheck.model.aspects import Kind
from yieldcheck.model.side_info import SideInfo

FORMAT = 2
PASSES = "passes"
"""In place of a digest: a flaky case may also agree with the oracle."""

_ID = r"[a-z0-9][a-z0-9-]{0,79}"
_DIGEST = rf"([0-9a-f]{{12}}|{PASSES})"
EntryId = Annotated[str, Meta(pattern=rf"^{_ID}$")]
MinorVersion = Annotated[str, Meta(pattern=r"^\d+\.\d+$")]
Digest = Annotated[str, Meta(pattern=rf"^{_DIGEST}$")]
ResultText = Annotated[str, Meta(pattern=rf"^{_DIGEST} {_ID}$")]


class StopCondition(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A driver step that `fuzz` leaves out. A key that is absent matches anything."""

    operation: (
        Literal["next", "send", "throw", "close", "anext", "asend", "athrow", "aclose"] | None
    ) = None
    kind: Literal["generator", "coroutine", "async-generator", "awaitable"] | None = None
    state: Literal["created", "suspended", "delegating", "running", "finished"] | None = None
    error: str | None = None
    """Instead: the start of `Type: message` of an error that the oracle raises. `*` is any text."""
    hazard: str | None = None
    """Instead: a situation that the reference VM reports."""

    def __post_init__(self) -> None:
        forms = self.operation or self.kind or self.state, self.error, self.hazard
        if sum(map(bool, forms)) != 1:
            raise ValueError("expected `error`, `hazard`, or some of `operation`, `kind`, `state`")


class BaselineEntry(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """One known cause. Its subject is a `reproducer`, a `case` or a `feature`."""

    id: EntryId
    title: str = ""
    reason: str = ""
    link: str = ""
    versions: str = ""
    changed_in: MinorVersion | None = None
    kind: Kind = "semantics"
    topic: str = ""
    disable: list[str] = []
    stop_before: StopCondition | list[StopCondition] = []
    ignore: list[str] = []
    case: str = ""
    feature: str = ""
    difference: list[str] = []
    reproducer: str = ""
    results: dict[str, Digest] = {}
    """Only in an entry that was copied from a report. An update moves them to `[results]`."""

    @property
    def stop_conditions(self) -> list[StopCondition]:
        return self.stop_before if isinstance(self.stop_before, list) else [self.stop_before]

    @property
    def identity(self) -> tuple[str, str]:
        """Finds it again in a file that has been edited meanwhile."""
        return self.id, self.versions

    def applies_to(self, side: SideInfo) -> bool:
        return not self.versions or SpecifierSet(self.versions).contains(side.version, True)


type Results = dict[str, dict[str, str]]
"""By case name, the id of the entry that each digest belongs to, for one version of the target."""
type ResultLines = dict[str, set[tuple[str, str]]]
"""By case name, each digest with its entry's id, for all versions."""


class Baseline(Struct, forbid_unknown_fields=True):
    format: int = FORMAT
    implementation: str = ""
    features: dict[MinorVersion, list[str]] = {}
    """What the target had, by the version of Python that it implemented."""
    divergence: list[BaselineEntry] = []
    results: dict[str, ResultText | list[ResultText]] = {}

    def get_result_lines(self) -> ResultLines:
        lines: ResultLines = {}
        for name, value in self.results.items():
            texts = [value] if isinstance(value, str) else value
            lines[name] = {(text.split()[0], text.split()[1]) for text in texts}
        versioned_ids = {entry.id for entry in self.divergence if entry.versions}
        for entry in self.divergence:
            for name, digest in entry.results.items():  # a copied result replaces the earlier one
                kept = {each for each in lines.get(name, ()) if each[1] in versioned_ids}
                lines[name] = kept | {(digest, entry.id)}
        return lines

    def select_results(self, entry_ids: Container[str]) -> Results:
        selected = {
            name: {digest: owner for digest, owner in sorted(line) if owner in entry_ids}
            for name, line in self.get_result_lines().items()
        }
        return {name: owners for name, owners in selected.items() if owners}

    def get_expected_features(self, target: SideInfo) -> list[str]:
        """Those of its own version, or else of the nearest older one, or else of the oldest."""
        versions = sorted(self.features, key=parse_minor_version)
        reached = [each for each in versions if parse_minor_version(each) <= target.language_minor]
        return self.features[reached[-1] if reached else versions[0]] if versions else []


def parse_minor_version(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split(".")))
