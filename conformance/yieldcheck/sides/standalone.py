"""Makes a probed case a script of its own, by adding the parts of the probe that it uses."""

import ast
import re
from collections.abc import Iterable
from functools import cache, lru_cache

from yieldcheck.model.aspects import Aspect, observers_source
from yieldcheck.sides.bundle import find_dependencies, find_words, get_definitions

_DEFINED = re.compile(r"^def (\w+)", re.MULTILINE)


def tracing_script(source: str, aspects: Iterable[Aspect]) -> str:
    """A script that prints the trace of the case, with these aspects."""
    aspects = tuple(aspects)
    setup = observers_source(aspects).removeprefix("OBSERVERS.clear()\n")
    if any(aspect.group in ("unraisable", "warning") for aspect in aspects):
        setup += "install_hooks()\n"
    return with_helpers(setup + source)


def with_helpers(source: str) -> str:
    """`source` after the probe's definitions that it uses, and theirs."""
    names = find_words(source) & _get_helpers().keys() - set(_DEFINED.findall(source))
    return _write_helpers(frozenset(names), "import sys\n" in source) + source


@lru_cache(maxsize=256)
def _write_helpers(names: frozenset[str], imports_sys: bool) -> str:
    used = find_dependencies(set(names), _get_helpers())
    if imports_sys and "install_hooks" not in used:
        used.discard("sys")
    return "".join(text for name, text in _get_helpers().items() if name in used)


@cache
def _get_helpers() -> dict[str, str]:
    """The probe's definitions, less what only a batch needs."""
    helpers = dict(get_definitions("probe"))
    step = ast.parse(helpers["step"]).body[0]
    assert isinstance(step, ast.FunctionDef)
    step.body = [statement for statement in step.body if "NOTING" not in ast.unparse(statement)]
    return helpers | {
        "record": "record = print\n",
        "case_line": "def case_line(number):\n    return number\n",
        "step": ast.unparse(step) + "\n",
    }
