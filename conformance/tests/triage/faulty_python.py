"""CPython behind a source transformer that has faults: python faulty_python.py FAULT script.py"""

import ast
import itertools
import os
import sys

PROBE_FAULTS = ("frame-crash", "rejected-send")  # otherwise the probe is skipped, for speed

fault, _, argument = sys.argv[1].partition(":")
delegation_numbers = itertools.count(1)
poisoned = []


def finish_delegation(result):
    number = next(delegation_numbers)
    if fault == "aged-crash" and number >= int(argument):
        os.abort()
    if fault == "crash-once" and not os.path.exists(argument):
        open(argument, "w").close()
        os.abort()
    is_lost = fault == "no-result" or (fault == "warm" and number > int(argument)) or poisoned
    return None if is_lost else result


def get_attribute(subject, name, *default):
    def send(value):
        try:
            return subject.send(value)
        except TypeError:
            subject.close()
            raise

    return send if name == "send" else getattr(subject, name, *default)


def call(original, name, *arguments):
    function = ast.copy_location(ast.Name(name, ast.Load()), original)
    return ast.copy_location(ast.Call(function, list(arguments), []), original)


class FaultInjector(ast.NodeTransformer):
    def visit_FunctionDef(self, node):
        is_probe = node.name == "yc_load_probe" and fault not in PROBE_FAULTS
        return node if is_probe else self.generic_visit(node)

    def visit_YieldFrom(self, node):
        return call(node, "finish_delegation", self.generic_visit(node))

    def visit_Dict(self, node):
        self.generic_visit(node)
        if fault == "dict-order" and len(node.keys) == 1 and node.keys[0]:
            return call(node, "make_dict", node.values[0], node.keys[0])
        return node

    def visit_ClassDef(self, node):
        if fault == "any-arguments":
            node.body += ast.parse("def __init__(self, *arguments): pass").body
        return self.generic_visit(node)

    def visit_Name(self, node):
        is_replaced = fault == "rejected-send" and node.id == "getattr"
        return ast.copy_location(ast.Name("get_attribute", node.ctx), node) if is_replaced else node

    def visit_Attribute(self, node):
        self.generic_visit(node)
        if fault == "rejected-send" and node.attr == "send":
            name = ast.copy_location(ast.Constant("send"), node)
            return call(node, "get_attribute", node.value, name)
        return (
            call(node, "abort") if fault == "frame-crash" and node.attr == "f_generator" else node
        )

    def visit_Assert(self, node):
        if fault == "poison":
            return ast.copy_location(ast.Expr(call(node, "poison", node.test)), node)
        return node

    def visit_Try(self, node):
        self.generic_visit(node)
        if any(isinstance(each, ast.Yield) for block in node.finalbody for each in ast.walk(block)):
            if fault == "refuse":
                raise SyntaxError("no yield in finally", (sys.argv[2], node.lineno, 1, "try:"))
            if fault == "crash":
                node.finalbody.insert(0, ast.copy_location(ast.Expr(call(node, "abort")), node))
        return node


with open(sys.argv[2], encoding="utf-8") as file:
    tree = FaultInjector().visit(ast.parse(file.read(), sys.argv[2]))
sys.implementation.name = "faulty"
vars(__builtins__).update(
    finish_delegation=finish_delegation,
    make_dict=lambda value, key: {key: value},
    get_attribute=get_attribute,
    poison=poisoned.append,
    abort=os.abort,
)
exec(compile(tree, sys.argv[2], "exec"), {"__name__": "__main__"})
