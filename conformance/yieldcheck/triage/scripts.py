"""Findings for written cases and users' scripts, which are not reduced."""

import re

from yieldcheck.compare.differences import printed_difference, printed_text
from yieldcheck.model.aspects import Kind
from yieldcheck.model.case import Case
from yieldcheck.model.run import Finding
from yieldcheck.model.trace import FAILURES
from yieldcheck.sides.pair import Pair
from yieldcheck.triage.blame import Role, can_ask_reference, name_faulty_side
from yieldcheck.triage.header import format_header
from yieldcheck.triage.ids import make_id
from yieldcheck.triage.titles import (
    describe_failure,
    describe_outputs,
    format_title,
    get_differing_lines,
)

_FAILURE = re.compile(rf"^\[((?:{'|'.join(FAILURES)})\b.*)\]\n\Z", re.MULTILINE)
_INTROSPECTION_TOPICS = ("tour", "frames", "introspection")
_MAX_NAME_LENGTH = 40


def make_script_finding(
    pair: Pair, name: str, topic: str, source: str, outputs: tuple[str, str]
) -> Finding:
    """The title and `outputs` follow `source` as comments, so that no line of it moves."""
    at_fault = _find_faulty_side(pair, source, outputs)
    expected, actual = outputs[::-1] if at_fault == "oracle" else outputs
    short_name = name if len(name) <= _MAX_NAME_LENGTH else "..." + name[3 - _MAX_NAME_LENGTH :]
    if failure := get_printed_failure(actual):
        sentence = f"{short_name}: {describe_failure(failure)}"
    elif len(set(get_differing_lines(outputs))) == 1:
        sentence = f"{short_name} prints other line ends"
    else:
        sentence = f"{short_name} {describe_outputs((expected, actual))}"
    title = format_title(name_faulty_side(pair, at_fault), sentence)
    usual_kind: Kind = "introspection" if topic in _INTROSPECTION_TOPICS else "semantics"
    return Finding(
        id=make_id(name, "\n".join([name, *printed_difference(*outputs)])),
        status="new",
        kind=get_failure_kind(failure) or usual_kind,
        title=title,
        count=1,
        source=source.removesuffix("\n") + "\n" + format_header(title, pair.infos, outputs),
        oracle_output=outputs[0],
        target_output=outputs[1],
        topic=topic,
        at_fault=at_fault,
        case=name,
    )


def get_printed_failure(output: str) -> str:
    """The failure that the last line of a `ScriptResult.text` tells of, or ""."""
    return match[1] if (match := _FAILURE.search(output)) else ""


def get_failure_kind(failure: str) -> Kind | None:
    kinds: tuple[Kind, ...] = ("crash", "hang", "refused")
    return next((kind for kind in kinds if failure.startswith(kind)), None)


def _find_faulty_side(pair: Pair, source: str, outputs: tuple[str, str]) -> Role:
    oracle_failure, target_failure = map(get_printed_failure, outputs)
    if oracle_failure or target_failure:
        return (
            "oracle"
            if oracle_failure.startswith(("crash", "hang")) and not target_failure
            else "target"
        )
    if can_ask_reference(pair):
        (trace,) = pair.reference.run([Case.script(source)])
        return "oracle" if printed_text(trace) == outputs[1] else "target"
    return "target"
