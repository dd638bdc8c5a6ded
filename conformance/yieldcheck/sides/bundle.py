"""The portable modules as source text, for scripts that can import nothing of ours."""

import ast
import re
from functools import cache
from importlib.resources import files

_PORTABLE_IMPORTS = re.compile(
    r"^from yieldcheck\.portable\.(\w+) import (?:\([^)]*\)|.*)\n(?:from yieldcheck\..*\n)*", re.M
)
_WORD = re.compile(r"(?<![.\w])[A-Za-z_]\w*")
_STRING = re.compile(r"'[^']*'")  # as ast.unparse writes the probe's


def portable_source(module: str) -> str:
    """The module as one file. The first portable module that it imports must bring in the rest."""
    source = files("yieldcheck.portable").joinpath(f"{module}.py").read_text(encoding="utf-8")
    return _PORTABLE_IMPORTS.sub(lambda found: portable_source(found[1]), source)


@cache
def get_definitions(module: str) -> dict[str, str]:
    """The module's top-level names, each with its source less annotations and docstrings."""
    definitions = {}
    for node in _AnnotationRemover().visit(ast.parse(portable_source(module))).body:
        if isinstance(node, ast.FunctionDef):
            definitions[node.name] = ast.unparse(node) + "\n"
        elif isinstance(node, ast.Import):
            definitions[node.names[0].name] = ast.unparse(node) + "\n"
        elif isinstance(node, ast.Assign):
            definitions[ast.unparse(node.targets[0])] = ast.unparse(node) + "\n"
    return definitions


def find_words(source: str) -> set[str]:
    return set(_WORD.findall(source))


def find_dependencies(names: set[str], definitions: dict[str, str]) -> set[str]:
    """Those of `names` that are in `definitions`, and all the definitions that they use."""
    used = names & definitions.keys()
    queue = list(used)
    while queue:
        found = find_words(_STRING.sub("", definitions[queue.pop()])) & definitions.keys()
        queue += found - used
        used |= found
    return used


class _AnnotationRemover(ast.NodeTransformer):
    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        node.body = node.body[1:] if ast.get_docstring(node) else node.body
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        assert node.value
        return ast.copy_location(ast.Assign([node.target], node.value), node)
