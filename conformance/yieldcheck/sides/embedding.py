"""Which cases can share a batch, and what must happen around each."""

import ast
import re
import symtable
import tokenize
import warnings
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from io import StringIO

from yieldcheck.model.case import Case
from yieldcheck.portable.harness import CHANGES_SETTINGS, PRECEDES_COLLECTION, PROBED

INDENT = " " * 8  # a whole tab stop, so that a case indented with tabs stays consistent
_COLLECTION_PERIOD = 500  # cases; bounds the garbage while the collector is disabled
_SETTING_WORDS = ("sys.set", "warnings.", "hook", "gc.en", "monitoring")
_OBSERVES_SCRIPT = re.compile(
    r"""
    # Its position in the file, or the file.
    lineno | co_lines\( | co_positions | co_filename | cr_origin | __file__ | linecache | getsource
    | (?:walk|extract|format|print)_(?:tb|stack|exc) | inspect\.(?:stack|trace|get\w*frame)
    # Its module.
    | __future__ | __doc__ | __annotat | __main__ | globals | \b(?:dir|vars)\(\) | \byc_
    | import\s*\* | \blazy\s | \A\ufeff | coding[:=] | [\f\r\0]
    # State of the interpreter that the harness does not restore.
    | builtins | sys\.modules[.\[] | sys\.path | stdin | stderr | atexit | recursionlimit
    | audithook | excepthook | \bsignal\b | chdir | environ\[ | \bfork | use_tool_id\((?!4)
    | displayhook | gc\.(?:callbacks|garbage|set_|get_|unfreeze|isenabled)
    # A hook that raises may stay set, and would then stop the harness.
    | settrace | setprofile
    """,
    re.VERBOSE,
)


def needs_own_process(case: Case) -> bool:
    """Whether the case could tell that it is in a batch, or could affect the cases after it."""
    return not case.probed and _observes_script(case.source)


@lru_cache(maxsize=2048)
def _observes_script(source: str) -> bool:
    if _OBSERVES_SCRIPT.search(source):
        return True
    if not re.search(r"\bglobal\b|locals", source):
        return False
    try:
        with warnings.catch_warnings(action="ignore"):
            pending: list[ast.AST] = [ast.parse(source)]
    except SyntaxError, ValueError, RecursionError, MemoryError:
        return True
    while pending:
        node = pending.pop()
        name = getattr(node, "id", None)
        if isinstance(node, ast.Global) or name == "locals":
            return True
        if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
            pending += ast.iter_child_nodes(node)
    return False


def may_share_code(case: Case) -> bool:
    """Line events differ once CPython has specialised or instrumented a code object."""
    return case.probed and not any(map(_is_tracing, case[:2]))


@lru_cache(maxsize=2048)
def _is_tracing(source: str) -> bool:
    return "monitoring" in source or "settrace" in source or "setprofile" in source


def get_flags(cases: Sequence[Case]) -> list[int]:
    """Each case's flags for `portable.harness`."""
    flags = [PROBED if case.probed else CHANGES_SETTINGS for case in cases]
    for index, case in enumerate(cases):
        found = _scan_source(case.program) | _scan_source(case.driver)
        flags[index] |= found & CHANGES_SETTINGS
        if index and (found & PRECEDES_COLLECTION or not index % _COLLECTION_PERIOD):
            flags[index - 1] |= PRECEDES_COLLECTION
    return flags


@lru_cache(maxsize=2048)
def _scan_source(source: str) -> int:
    """The flags that `source` asks for, on its own case or on the one before."""
    changes_settings = any(word in source for word in _SETTING_WORDS)
    collects = "collect(" in source or "drop(" in source or "gc.en" in source
    return CHANGES_SETTINGS * changes_settings | PRECEDES_COLLECTION * collects


@lru_cache(maxsize=2048)
def indent_source(source: str) -> str:
    """`source` as the body of a block, line for line, with its string literals unchanged."""
    lines = source.removesuffix("\n").split("\n")
    if '"""' not in source and "'''" not in source and "\\\n" not in source:
        return INDENT + f"\n{INDENT}".join(lines) + "\n"
    inside_strings: set[int] = set()
    openings: list[int] = []
    with suppress(tokenize.TokenError, SyntaxError), warnings.catch_warnings(action="ignore"):
        for token in tokenize.generate_tokens(StringIO(source).readline):
            if token.type in (tokenize.FSTRING_START, tokenize.TSTRING_START, tokenize.STRING):
                openings.append(token.start[0])
            if token.type in (tokenize.FSTRING_END, tokenize.TSTRING_END, tokenize.STRING):
                inside_strings.update(range(openings.pop(), token.end[0]))
    return "".join(
        f"{'' if index in inside_strings else INDENT}{line}\n" for index, line in enumerate(lines)
    )


def find_bound_globals(source: str) -> set[str]:
    """The globals that the module or any function in it binds."""
    try:
        with warnings.catch_warnings(action="ignore"):
            scopes = [symtable.symtable(source, "case", "exec")]
    except SyntaxError, ValueError, RecursionError, MemoryError:
        return set()
    for scope in scopes:
        scopes += scope.get_children()
    return {
        symbol.get_name()
        for scope in scopes
        for symbol in scope.get_symbols()
        if symbol.is_global() and (symbol.is_assigned() or symbol.is_imported())
    }
