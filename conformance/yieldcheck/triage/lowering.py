"""Rewrites a reduced case's calls of the probe as the prints that a maintainer would write."""

import ast
import re
from collections.abc import Iterator
from itertools import product
from textwrap import indent

from yieldcheck.compare.definitions import get_called_name
from yieldcheck.compare.differences import FLOW, Difference
from yieldcheck.model.aspects import ASPECTS, Aspect
from yieldcheck.model.case import Case
from yieldcheck.reduce.edits import Edit, Source

_ASPECT_GROUPS = {
    "caught": ("error",),
    "handling": ("exc_info",),
    "look": ("generator", "coroutine", "async_generator"),
    "look_frame": ("maybe_frame", "frame"),
}
_HOOKS = {
    "unraisable": "import sys\nsys.unraisablehook = lambda report: {}\n",
    "warning": 'import warnings\nwarnings.simplefilter("always")\n'
    "warnings.showwarning = lambda report, *details: {}\n",
}
# For a side without the traceback module.
_GET_LINES = "def get_lines(tb):\n    return [tb.tb_lineno] + get_lines(tb.tb_next) if tb else []\n"
_DROP = re.compile(r'^( *)drop\(globals\(\), "(\w+)"\)', re.MULTILINE)
_GUARDED = r"\1try:\n\1    \2\n\1except Exception:\n\1    pass"
_PLAIN, _REPR, _TYPE = "{}", "repr({})", "type({}).__name__"
_VALUE = 'getattr({}, "value", None)'  # of a StopIteration, whose repr need not show it
_FORMATS = [(_PLAIN, _PLAIN), (_REPR, _REPR), (_TYPE, _PLAIN), (_TYPE, _TYPE), (_VALUE, _REPR)]
"""How the flow's values are printed, and how a detail is."""


def lower_case(source: str, difference: Difference) -> Iterator[str]:
    """Plain scripts that may show `difference`, the most readable first.

    Each event of the flow prints one line. A detail's line starts with its aspect's name.
    """
    aspect = ASPECTS.get(difference.aspect)
    source = _DROP.sub(r"\1\2 = None\n\1gc.collect()", source)
    if "gc.collect" in source and "import gc\n" not in source:
        source = "import gc\n" + source
    if "log" in (difference.expected, difference.actual):  # only an observation tells what ran
        source = re.sub(r"(?m)^( +)(handling|look|look_frame)\(.*", r"\1log(0)", source)
    # A delegate may have to outlive its delegator for the difference to show.
    sources = [
        _unwrap_calls(source, "keep"),
        _unwrap_calls(_hoist_delegates(source), "keep"),
    ]
    expressions = [aspect.brief or aspect.expression, aspect.expression] if aspect else [""]
    if aspect and aspect.group in ("exc_info", "unraisable"):  # `str` would omit the type
        expressions[1] = f"repr({aspect.expression})"
        expressions[0] = aspect.brief or expressions[1]
    if difference.aspect == "traceback":
        expressions.insert(1, "get_lines($.__traceback__.tb_next)")
    if difference.aspect == "__context__":
        expressions.insert(1, "repr($.__context__ and $.__context__.__context__)")
    if aspect:  # the probe's own handler, round each observation, may have an effect
        sources.append(re.sub(r"(?m)^( *)((handling|look|look_frame)\(.*)", _GUARDED, sources[0]))
    error_format = _choose_error_format(difference)
    for text, inlines_steps, formats, expression in dict.fromkeys(
        product(sources, (True, False), _FORMATS, expressions)
    ):
        lowering = _Lowering(Source(text), aspect, expression, formats, error_format)
        yield _unwrap_calls(lowering.build_script(inlines_steps), "case_line")


def _choose_error_format(difference: Difference) -> str:
    names = {event.partition("(")[0] for event in (difference.expected, difference.actual)}
    if difference.aspect != FLOW or len(names) > 1 or not difference.actual.startswith("raises"):
        return "type($).__name__"
    return "type($).__name__, $.value" if names == {"raises StopIteration"} else "repr($)"


def _hoist_delegates(text: str) -> str:
    """What a function keeps alive with `keep` is made by the driver instead, and so is global."""
    program, driver, _ = Case.split(text)
    for index, call in enumerate(dict.fromkeys(re.findall(r"keep\((\w+\(\))\)", program))):
        name = f"inner{index or ''}"
        program, driver = program.replace(f"keep({call})", name), f"{name} = {call}\n{driver}"
    return program + driver


def _unwrap_calls(text: str, function: str) -> str:
    """Each call of `function` becomes its argument."""
    while f"{function}(" in text:
        source = Source(text)
        edits = [
            source.replace_node(node, source.get_operand(node.args[0]))
            for node in source.nodes
            if isinstance(node, ast.Call) and get_called_name(node) == function and node.args
        ]
        if not edits:
            break
        text = source.apply_edits(edits)
    return text


class _Lowering:
    def __init__(
        self,
        source: Source,
        aspect: Aspect | None,
        expression: str,
        formats: tuple[str, str],
        error_format: str,
    ) -> None:
        self._source = source
        self._aspect = aspect
        self._expression = expression
        self._value_format, self._detail_format = formats
        self._error_format = error_format

    def build_script(self, inlines_steps: bool) -> str:
        """A step's own frame can matter, as it holds the arguments and is in the traceback."""
        if not inlines_steps and "step(" in self._source.text:
            body = indent(self._guard_call("getattr(it, method)(*arguments)", "error"), "    ")
            definition = f"def attempt(it, method, *arguments):\n{body}\n"
            self._source = Source(definition + self._source.text.replace("step(", "attempt("))
        # An edit is dropped if it overlaps another, so calls within calls take more rounds.
        while edits := list(self._find_edits()):
            self._source = Source(self._source.apply_edits(edits))
        hook = _HOOKS.get(self._aspect.group, "") if self._aspect else ""
        text = self._source.text.replace("attempt(", "step(")  # only now is it safe from lowering
        text = "import traceback\n" * ("traceback.walk_tb" in text) + text
        text = _GET_LINES * ("get_lines(" in text) + text
        return (hook and hook.format(self._print_detail("report"))) + text

    def _find_edits(self) -> Iterator[Edit]:
        source = self._source
        for node in source.nodes:
            match node:
                case ast.Expr(ast.Call(ast.Name("step"), [_, _, *_]) as call):
                    # Its own name for the exception, where the step is in a handler that has one.
                    name = "raised" if re.search(r"\berror\b", source.get_text(call)) else "error"
                    guarded = self._guard_call(self._format_step(call), name)
                    yield source.replace_statements([node], guarded)
                case ast.Expr(ast.Call(ast.Name(name), [subject])) if name in _ASPECT_GROUPS:
                    lines = self._observe(name, subject)
                    yield source.replace_statements([node], "\n".join(lines) or "pass")
                case ast.Call(ast.Name("log"), arguments):
                    values = ", ".join(map(self._format_value, arguments))
                    yield source.replace_node(node, f"print({values})")
                case ast.Call(ast.Name("step"), [_, _, *_]):  # no guard fits in an expression
                    yield source.replace_node(node, self._format_step(node))
                case ast.Call(ast.Name(name), [subject]) if name in _ASPECT_GROUPS:
                    yield source.replace_node(
                        node, " or ".join(self._observe(name, subject)) or "0"
                    )

    def _format_value(self, node: ast.expr) -> str:
        if isinstance(node, (ast.Constant, ast.Starred)):
            return self._source.get_text(node)
        return self._value_format.format(self._source.get_operand(node))

    def _format_step(self, call: ast.Call) -> str:
        subject, method = self._source.get_operand(call.args[0]), call.args[1]
        arguments = ", ".join(map(ast.unparse, call.args[2:]))
        if not isinstance(method, ast.Constant):
            return f"getattr({subject}, {ast.unparse(method)})({arguments})"
        if method.value == "__next__" and not arguments:
            return f"next({subject})"
        return f"{subject}.{method.value!s}({arguments})"

    def _guard_call(self, call: str, name: str) -> str:
        handler = "\n    ".join(self._observe("caught", ast.Name(name)))
        value = self._value_format.format(call)
        return f"try:\n    print({value})\nexcept BaseException as {name}:\n    {handler}"

    def _observe(self, function: str, argument: ast.expr) -> list[str]:
        """The calls that replace one of the probe's `function` on `argument`."""
        is_name = isinstance(argument, ast.Name)
        subject = ast.unparse(argument) if is_name else self._source.get_operand(argument)
        lines = [f"print({self._error_format.replace('$', subject)})"] * (function == "caught")
        if self._aspect and self._aspect.group in _ASPECT_GROUPS[function]:
            lines.append(self._print_detail(subject))
        elif function == "look_frame":  # it survived reduction, so it has an effect
            lines.append(f"{subject} and dict({subject}.f_locals)")
        return lines

    def _print_detail(self, subject: str) -> str:
        assert self._aspect
        value = self._detail_format.format(self._expression.replace("$", subject))
        return f'print("{self._aspect.name}", {value})'
