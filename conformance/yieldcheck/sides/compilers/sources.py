"""Make a case's program something that a compiler can take by itself, on the same lines."""

import builtins
import re
import symtable
import warnings
from collections.abc import Iterable, Iterator, Set
from functools import lru_cache

from yieldcheck.model.case import Case
from yieldcheck.portable.probe import PROBE_FUNCTIONS

_CODING_LINE = re.compile(r"\A((?:.*\n)??[ \t\f]*#.*?coding)[:=]")


@lru_cache(maxsize=1024)
def source_to_compile(case: Case) -> str:
    """Only what the whole case binds is declared: mypyc fails in another way on other names."""
    # The text is decoded already, and is saved as UTF-8.
    source = _CODING_LINE.sub(r"\1 ", case.program.removeprefix("\ufeff"))
    if not case.probed:
        return source
    return declare(source, free_globals(source) & {*PROBE_FUNCTIONS, *bound_globals(case.driver)})


def declare(source: str, names: Set[str]) -> str:
    """Tell a compiler of globals that come from outside, by an import that never runs."""
    if not names:
        return source
    return f"{source}\nif not __name__:\n    from elsewhere import {', '.join(sorted(names))}\n"


def is_valid(source: str) -> bool:
    with warnings.catch_warnings(action="ignore"):
        try:
            compile(source, "program", "exec", dont_inherit=True)
        except SyntaxError, ValueError, RecursionError, MemoryError:
            return False
    return True


def defined_globals(source: str) -> set[str]:
    """The globals that module-level code binds."""
    return _bound(_module_scope(source).get_symbols())


def bound_globals(source: str) -> set[str]:
    """The globals that the module or any function in it binds."""
    return _bound(_globals(_module_scope(source)))


@lru_cache(maxsize=1)
def free_globals(source: str) -> frozenset[str]:
    """The globals that are used, and are neither builtins nor bound by module-level code."""
    used = {symbol.get_name() for symbol in _globals(_module_scope(source))}
    free = used - defined_globals(source) - set(dir(builtins))
    return frozenset(name for name in free if name.isidentifier() and not name.startswith("__"))


@lru_cache(maxsize=1)
def _module_scope(source: str) -> symtable.SymbolTable:
    with warnings.catch_warnings(action="ignore"):
        return symtable.symtable(source if is_valid(source) else "", "program", "exec")


def _bound(symbols: Iterable[symtable.Symbol]) -> set[str]:
    return {each.get_name() for each in symbols if each.is_assigned() or each.is_imported()}


def _globals(scope: symtable.SymbolTable) -> Iterator[symtable.Symbol]:
    yield from (symbol for symbol in scope.get_symbols() if symbol.is_global())
    for inner in scope.get_children():
        yield from _globals(inner)
