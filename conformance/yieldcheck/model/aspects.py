"""What the probe observes beside the flow of events. A new observation is one row here.

The probe evaluates each expression, and a reproducer prints the same expression.
"""

from collections.abc import Iterable, Set
from typing import Literal, NamedTuple

from yieldcheck.model.features import SAME_CPYTHON

Kind = Literal[
    "crash", "hang", "refused", "semantics", "introspection", "wording", "missing", "flaky"
]


class Aspect(NamedTuple):
    name: str
    group: str
    """The kind of subject, which decides the probe function that observes it."""
    expression: str
    """Reads the aspect from the subject, written `$`."""
    needs: str
    """The features that both sides must have, separated by spaces."""
    kind: Kind = "introspection"
    brief: str = ""
    """An expression that needs no helper and mostly shows as much. A reproducer tries it first."""


def _generator_aspects(group: str, prefix: str, delegate: str) -> list[Aspect]:
    suspended = "ag-suspended" if prefix == "ag" else "gi-suspended"
    code = "gi-code ag-frame" if prefix == "ag" else "gi-code"
    delegate_name = f'getattr($.{delegate}, "__name__", $.{delegate})'
    return [
        Aspect(f"{prefix}_running", group, f"$.{prefix}_running", "gi-running"),
        Aspect(f"{prefix}_suspended", group, f"$.{prefix}_suspended", suspended),
        Aspect(delegate, group, delegate_name, "gi-yieldfrom"),
        Aspect(f"{prefix}_code", group, f"$.{prefix}_code.co_name", code),
        Aspect(f"{prefix}_names", group, "[$.__name__, $.__qualname__]", "generator-names"),
    ]


_ASPECTS = [
    Aspect(
        "__context__",
        "error",
        "context_chain($)",
        "exception-context",
        "semantics",
        "repr($.__context__)",
    ),
    Aspect(
        "__cause__",
        "error",
        "[$.__cause__, $.__suppress_context__]",
        "exception-cause",
        "semantics",
    ),
    Aspect(
        "args", "error", "isinstance($, StopIteration) and len($.args)", "", "semantics", "$.args"
    ),
    Aspect(
        "traceback",
        "error",
        "traceback_lines($)",
        "tracebacks",
        brief="[line for _, line in traceback.walk_tb($.__traceback__)][1:]",
    ),
    Aspect("message", "error", "$.args", SAME_CPYTHON, "wording"),
    Aspect("exc_info", "exc_info", "$[1]", "exc-info", "semantics", "$[0]"),
    *_generator_aspects("generator", "gi", "gi_yieldfrom"),
    Aspect("gi_state", "generator", "$.gi_state", "gi-state"),
    *_generator_aspects("coroutine", "cr", "cr_await"),
    Aspect("cr_state", "coroutine", "$.cr_state", "gi-state"),
    Aspect("cr_origin", "coroutine", "origin_lines($)", SAME_CPYTHON, brief="$.cr_origin"),
    *_generator_aspects("async_generator", "ag", "ag_await"),
    Aspect("ag_state", "async_generator", "$.ag_state", "gi-state"),
    Aspect("gi_frame", "maybe_frame", "$ is not None", "gi-frame"),
    Aspect("f_lineno", "frame", "case_line($.f_lineno)", "frame-lines", brief="$.f_lineno"),
    Aspect("f_lasti", "frame", "steady_offset($)", SAME_CPYTHON, brief="$.f_lasti"),
    Aspect("f_locals", "frame", "dict($.f_locals)", "frame-locals", brief="sorted($.f_locals)"),
    Aspect(
        "f_back", "frame", "callers($)", "frame-stack", brief="$.f_back and $.f_back.f_code.co_name"
    ),
    Aspect("f_code", "frame", "$.f_code.co_name", "gi-frame"),
    Aspect(
        "f_globals", "frame", '["__name__" in $.f_globals, "len" in $.f_builtins]', "frame-stack"
    ),
    Aspect("f_generator", "frame", "$.f_generator is not None", "frame-generator"),
    Aspect("unraisable", "unraisable", "$.exc_value", "unraisable-hook", "semantics"),
    # The message is cut before the object's repr, which holds an address.
    Aspect(
        "err_msg", "unraisable", '[str($.err_msg).split("<")[0], $.object]', SAME_CPYTHON, "wording"
    ),
    Aspect("warning", "warning", "type($)", "warnings", "semantics"),
    # Later lines quote the script's path and text; `cr_origin` compares what they describe.
    Aspect("warning_text", "warning", "str($).splitlines()[:1]", SAME_CPYTHON, "wording"),
]

ASPECTS = {aspect.name: aspect for aspect in _ASPECTS}


def observable(features: Set[str]) -> list[Aspect]:
    """The aspects that two sides with these features in common both promise."""
    return [aspect for aspect in _ASPECTS if features >= set(aspect.needs.split())]


def observers_source(aspects: Iterable[Aspect]) -> str:
    """The statements that make the probe observe these aspects and no others."""
    groups: dict[str, list[str]] = {}
    for aspect in aspects:
        reader = f"lambda it: {aspect.expression.replace('$', 'it')}"
        groups.setdefault(aspect.group, []).append(f'    ("{aspect.name} ", {reader}),\n')
    tables = [f'OBSERVERS["{group}"] = [\n{"".join(rows)}]\n' for group, rows in groups.items()]
    return "OBSERVERS.clear()\n" + "".join(tables)
