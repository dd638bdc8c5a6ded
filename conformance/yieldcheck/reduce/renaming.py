"""Gives a reduced case canonical names, so that equal cases become equal text."""

import ast
import re
from itertools import count

from yieldcheck.reduce.cutting import find_driver_variables
from yieldcheck.reduce.edits import FUNCTIONS, Source


def normalize_names(source: Source) -> str:
    """A function is named for its kind, and a variable for what it holds."""
    kinds = {
        node.name: _get_function_stem(node) if isinstance(node, FUNCTIONS) else node.name
        for node in source.tree.body
        if isinstance(node, (*FUNCTIONS, ast.ClassDef))
    }
    stems = {name: kind.rstrip("0123456789") for name, kind in kinds.items()}
    for name in find_driver_variables(source):
        called = re.search(rf"\b{name} = (?:keep\()?(\w+)\(", source.text)
        if called and stems.get(called[1]) in ("gen", "coro", "agen"):
            stems[name] = stems[called[1]][0]
    other_names = set(re.findall(r"\w+", source.text)) - stems.keys()
    renamed: dict[str, str] = {}
    for name, stem in stems.items():
        is_unique = list(stems.values()).count(stem) == 1
        choices = (stem + f"{number or ''}" for number in count(0 if is_unique else 1))
        renamed[name] = next(
            each for each in choices if each not in {*other_names, *renamed.values()}
        )
    return re.sub(r"(?<![.\w])\w+", lambda word: renamed.get(word[0], word[0]), source.text)


def _get_function_stem(node: ast.FunctionDef | ast.AsyncFunctionDef) -> str:
    yields = any(isinstance(each, (ast.Yield, ast.YieldFrom)) for each in ast.walk(node))
    if isinstance(node, ast.AsyncFunctionDef):
        return "agen" if yields else "coro"
    return "gen" if yields else "func"
