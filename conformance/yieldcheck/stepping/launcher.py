"""The scripts that define the hook and then run an instrumented script."""

import ast
import builtins
from collections.abc import Iterator, Set
from functools import cache
from importlib.resources import files
from pathlib import Path
from textwrap import indent

from yieldcheck.stepping.instrument import HOOK

_INTROSPECTION = frozenset(
    {"gi-frame", "gi-code", "gi-running", "generator-names"}
    | {"frame-lines", "frame-locals", "frame-stack"}
)


def generate_launchers(instrumented: str, features: Set[str], path: Path | None) -> Iterator[str]:
    """The most informative first. With `path`, the script finds its file and sibling modules."""
    file = str(path.absolute()) if path else "repro.py"
    location = _format_location(path) if path else ""
    line_hook = _bundle("recorder") + f" return make_hook(None)\n{HOOK} = {HOOK}()\n"
    if "exec" in features:
        hook = line_hook
        if features >= _INTROSPECTION:
            inspector = f"Inspector({file!a}, {'refcounting' in features})"
            hook = _bundle("recorder", "inspector")
            hook += f" return make_hook({inspector}.take_snapshot)\n{HOOK} = {HOOK}()\n"
        # Compiled by itself, it keeps its line numbers, its docstring and its `__future__` imports.
        yield f"{hook}{location}exec(compile({instrumented!a}, {file!a}, 'exec'), globals())\n"
    # This needs no `exec`, which a side may lack and a source transformer does not see through.
    # The script's lines are shifted, so no frames are recorded.
    yield line_hook + location + instrumented


def _format_location(path: Path) -> str:
    return (
        f"__file__ = {str(path.absolute())!a}\n"
        "try:\n"
        " __import__('sys').argv[0] = __file__\n"
        f" __import__('sys').path[0] = {str(path.resolve().parent)!a}\n"
        "except Exception:\n"
        " pass\n"
    )


@cache
def _bundle(*module_names: str) -> str:
    """The modules as one function's body, so the script may define any name, even a builtin's."""
    source = "\n".join(
        files(__package__).joinpath(f"{name}.py").read_text("utf-8") for name in module_names
    )
    tree = _TypingRemover().visit(ast.parse(source))
    names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    parameters = ", ".join(f"{name}={name}" for name in sorted(names & vars(builtins).keys()))
    return f"def {HOOK}({parameters}):\n{indent(ast.unparse(tree), ' ')}\n"


class _TypingRemover(ast.NodeTransformer):
    """A side may not parse annotations, and older ones evaluate them."""

    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        assert node.value
        return ast.copy_location(ast.Assign([node.target], node.value), node)
