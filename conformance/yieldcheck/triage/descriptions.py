"""Puts a difference into a sentence, and qualifiers that the title takes if they fit.

It quotes the reproducer, so it cannot stray from it.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from yieldcheck.compare.construct_names import CONSTRUCTS
from yieldcheck.compare.constructs import extract_constructs
from yieldcheck.compare.differences import FLOW, RUNS, Difference
from yieldcheck.compare.operations import Operation
from yieldcheck.model.trace import FAILURES
from yieldcheck.reduce.reducer import is_parsable
from yieldcheck.triage.detail_phrases import describe_detail, describe_preparation
from yieldcheck.triage.flow_phrases import (
    describe_context,
    describe_known_pattern,
    describe_outcome,
    describe_printed_result,
    describe_subject,
)
from yieldcheck.triage.locating import Location, is_operation_call
from yieldcheck.triage.operation_phrases import (
    describe_earlier_operation,
    describe_last_operation,
    spell_resumption,
)
from yieldcheck.triage.quoting import (
    MAX_QUOTE_LENGTH,
    find_function,
    find_guard,
    quote_line,
    quote_message,
)
from yieldcheck.triage.titles import (
    Qualifier,
    describe_failure,
)

_ERROR_LINE = re.compile(r"^\w+Error: .+", re.MULTILINE)
_LINE = re.compile(r"(?:\bline |\.py:)(\d+)")


class Evidence(NamedTuple):
    """What a title is made from. In `location` and `outputs`, the side at fault comes second."""

    script: str
    difference: Difference
    location: Location | None
    operations: Sequence[Operation]
    outputs: tuple[str, str]
    constructs: Sequence[str]
    """The script's distinctive ones, the most specific first."""
    diagnostic: str


def describe_difference(evidence: Evidence) -> tuple[str, list[Qualifier]]:
    script, difference, location, operations, outputs, constructs, diagnostic = evidence
    error = "".join(_ERROR_LINE.findall(diagnostic)[-1:])
    qualifiers: list[Qualifier]
    if difference.aspect in FAILURES:
        sentence, *qualifiers = _describe_failure(evidence, error)
    elif difference.aspect == FLOW:
        sentence, qualifiers = _describe_flow(location, operations, outputs)
    else:
        sentence = describe_detail(script, difference.aspect, outputs)
        if error and "[exit status" in outputs[1]:
            name = "".join(re.findall(r"attribute '(\w+)'$", error)) or difference.aspect
            sentence = f"reading {name} raises {error}"
        qualifiers = [tuple(describe_preparation(location, operations))]
    if not (error and error in sentence):
        text = sentence + "".join("".join(each) for each in qualifiers)
        names = [name for name in constructs if not _is_mentioned(name, text)]
        phrases = [_spell_construct(name, script) for name in names]
        counts = (2, 1) if difference.aspect in FAILURES else (1,)
        template = ", with {}" if sentence.endswith(")") and not any(qualifiers) else " (with {})"
        mention = tuple(template.format(" and ".join(phrases[:n])) for n in counts if names)
        # Where both do not fit, the construct at fault says more than the right result.
        if mention and qualifiers and str(qualifiers[0]).startswith(", not "):
            qualifiers[0] = (f"{qualifiers[0]}{mention[0]}", mention[0], str(qualifiers[0]))
        else:
            qualifiers.append(mention)
    choices = [(each,) if isinstance(each, str) else each for each in qualifiers]
    return spell_resumption(sentence, script), [
        tuple(spell_resumption(choice, script) for choice in each) for each in choices
    ]


def _describe_flow(
    location: Location | None, operations: Sequence[Operation], outputs: tuple[str, str]
) -> tuple[str, list[Qualifier]]:
    earlier = list(describe_earlier_operation(operations))
    if not location or find_guard(location.source, culprit := location.find_culprit()):
        sentence, *remainder = describe_printed_result(location, outputs, operations)
        return sentence, [*remainder, *earlier]
    if sentence := describe_known_pattern(location, culprit, operations):
        return sentence, []
    predicate, *remainder = describe_outcome(location, culprit, outputs)
    sentence = f"{describe_subject(location, culprit, operations)} {predicate}"
    # Where both do not fit, the operation that left a wrong state says more than the right result.
    outcomes = ["".join(remainder) + each for each in earlier] + earlier
    qualifiers: list[Qualifier] = [tuple(outcomes)] if earlier else [*remainder]
    qualifiers += describe_context(location, culprit)
    if message := quote_message(location):
        sentence = sentence.replace(" on a suspended generator", "")  # to make room
        qualifiers.append(message)
    if operations and not is_operation_call(culprit) and not find_function(location, culprit):
        qualifiers.append(f", after {describe_last_operation(operations)}")
    return sentence, qualifiers


def _describe_failure(evidence: Evidence, error: str) -> tuple[str, *tuple[Qualifier, ...]]:
    script, difference, location, operations = evidence[:4]
    failure = difference.expected if difference.actual == RUNS else difference.actual
    if " _ " in f"{failure} ":  # a compiler's message, less the case's own names
        pattern = re.escape(failure.removeprefix("refused ")).replace("_", r"\S+")
        failure = (
            f"refused {match[0]}" if (match := re.search(pattern, evidence.diagnostic)) else failure
        )
    if failure == "refused SyntaxError":
        if error and "invalid syntax" not in error:
            return (describe_failure(f"refused {error}"),)
        for number in _LINE.findall(evidence.diagnostic)[-1:]:
            return describe_failure(
                failure
            ), f" at {quote_line(script, int(number), MAX_QUOTE_LENGTH)}"
    if location:
        culprit = location.find_culprit()
        subject = describe_subject(location, culprit, operations)
        if message := quote_message(location):
            due = f" instead of {location.expected[0].text}{message}"
            return describe_failure(failure), due, f", in {subject}"
        earlier = () if is_operation_call(culprit) else describe_preparation(location, operations)
        return describe_failure(failure), f" in {subject}", tuple(earlier)
    if reading := re.search(r'(?m)^print\("\w+", (.*)\)\n\Z', script):
        earlier = describe_preparation(None, operations)
        return describe_failure(failure), f" in `{reading[1]}`", tuple(earlier)
    if operations and difference.aspect != "refused":
        return describe_failure(failure), f" in or after {describe_last_operation(operations)}"
    return (describe_failure(failure),)


def _spell_construct(construct: str, script: str) -> str:
    """Of a description such as "yield or await in ...", only the word that `script` has."""

    def choose(match: re.Match[str]) -> str:
        words = [each for each in match.groups() if each.strip("`()") in script.split()]
        words = words or [each for each in match.groups() if each.strip("`()") in script]
        return words[0] if len(words) == 1 else match[0]

    return re.sub(r"(\S+) or (\S+)", choose, CONSTRUCTS[construct])


def _is_mentioned(construct: str, text: str) -> bool:
    """Whether `text` names the construct, implies it, or quotes code that has it."""
    phrase = CONSTRUCTS[construct].removeprefix("a class's ").removesuffix("()")
    is_implied = construct.startswith(("yield-from", "await")) and "delegating" in text
    if phrase in text or f"`{construct} " in text or (is_implied and "literal" not in construct):
        return True
    for code in re.findall(r"`(.*?)`", text):
        for statement in code, f"{code}: pass", f"_ = {code}":
            if is_parsable(statement) and construct in extract_constructs(statement):
                return True
    return construct.startswith("throw-") and bool(re.search(r"throw\([^)]", text))
