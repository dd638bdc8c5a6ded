"""Which side a finding is addressed to, and that side's own account of the error."""

import re
import sys
from typing import Literal

from yieldcheck.model.case import Case
from yieldcheck.model.trace import Trace, get_failure
from yieldcheck.sides.pair import Pair
from yieldcheck.triage.titles import name_side

type Role = Literal["oracle", "target"]

_MAX_DIAGNOSTIC_LINES = 12
_RUNNER_FRAME = re.compile(
    r'^  File "(?:.*/yieldcheck/sides/|<frozen ).*\n(?:    .*\n)*', re.MULTILINE
)


def can_ask_reference(pair: Pair) -> bool:
    """Whether the VM is a third party that models the oracle."""
    oracle, target = pair.infos
    is_host_version = oracle.language_minor == sys.version_info[:2]
    return oracle.implementation == "cpython" and is_host_version and target.implementation != "vm"


def find_faulty_side(pair: Pair, case: Case, oracle_trace: Trace, target_trace: Trace) -> Role:
    if get_failure(target_trace):
        return "target"
    if get_failure(oracle_trace):
        return "oracle"
    if can_ask_reference(pair) and pair.reference.run([case]) == [target_trace]:
        return "oracle"
    return "target"


def name_faulty_side(pair: Pair, at_fault: Role) -> str:
    side, other = pair.infos[:: 1 if at_fault == "oracle" else -1]
    return name_side(side, other, at_fault)


def trim_diagnostic(errors: str) -> str:
    """A side's stderr, shortened, without our own frames or the reproducer's directory."""
    errors = _RUNNER_FRAME.sub("", errors)
    text = re.sub(r"[^\s\"']*/(?=repro\.py)", "", errors).strip("\n")
    lines = text.splitlines()
    if len(lines) > _MAX_DIAGNOSTIC_LINES:  # a panic's message comes first, an exception's last
        lines[3 : 4 - _MAX_DIAGNOSTIC_LINES] = ["..."]
    return "\n".join(lines)
