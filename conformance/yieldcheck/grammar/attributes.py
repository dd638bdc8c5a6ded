"""Rules that read, write, delete and call each attribute, with right, wrong and hostile arguments.

Only CPython promises what a wrong use does, so the `attributes` switch needs `same-cpython`.
The language does promise that `f_locals` is a mapping, which is the `locals-mapping` switch.
A failed use records the exception's type alone, as patch releases reword these messages.
"""

from typing import NamedTuple

from yieldcheck.grammar.rules import Rule, Rules, define_class, one_of, suite, when


class Interface(NamedTuple):
    """The attributes of one type, separated by spaces."""

    subject: str
    """An expression that gives an object of the type."""
    needs: str
    data: str
    methods: str


def _list_data_attributes(prefix: str, others: str) -> str:
    names = f"code frame running state suspended {others}".split()
    return " ".join(["__name__ __qualname__", *(f"{prefix}_{name}" for name in names)])


_RESUMING = "send throw close"
_FINALIZING = "__del__ __class_getitem__"
_AWAITABLE = f"{_RESUMING} __iter__ __next__ __await__"

INTERFACES = {
    "generator": Interface(
        "<g>",
        "",
        _list_data_attributes("gi", "yieldfrom"),
        f"{_RESUMING} {_FINALIZING} __iter__ __next__",
    ),
    "coroutine": Interface(
        "c0",
        "awaits",
        _list_data_attributes("cr", "await origin"),
        f"{_RESUMING} {_FINALIZING} __await__",
    ),
    "async-generator": Interface(
        "a0",
        "async-yields",
        _list_data_attributes("ag", "await"),
        f"asend athrow aclose {_FINALIZING} __aiter__ __anext__",
    ),
    "awaitable": Interface("op", "awaits|async-yields", "__name__", f"{_AWAITABLE} __del__"),
    "frame": Interface(
        "(<frame-if-any>)",
        "",
        "f_back f_builtins f_code f_generator f_globals f_lasti f_lineno f_locals f_trace "
        "f_trace_lines f_trace_opcodes",
        "clear",
    ),
    "traceback": Interface(
        "(error.__traceback__.tb_next or error.__traceback__)",
        "caught",
        "tb_frame tb_lasti tb_lineno tb_next",
        "__dir__",
    ),
}

# These hold the batch's own variables, or a position in the batch's script.
_UNPRINTABLE = frozenset(
    {
        "f_builtins",
        "f_globals",
        "f_lineno",
        "f_lasti",
        "f_locals",
        "tb_lineno",
        "tb_lasti",
        "cr_origin",
        "f_back",
    }
)


def _build_access_rules(interface: Interface) -> list[Rule]:
    subject, methods = interface.subject, interface.methods.split()
    rules = one_of(
        [
            f"log(len(repr({subject})) > 0, {subject}.__sizeof__() > 0)",
            f"{subject}.{methods[0]} = <n>",
        ]
    )
    for name in interface.data.split() + methods:
        attribute = f"{subject}.{name}"
        if name in methods:
            rules.append(Rule(2, f"log({attribute}(<any-arguments>))"))
            continue
        read = f"log({attribute} is None)" if name in _UNPRINTABLE else f"log({attribute})"
        rules += one_of([read, f"{attribute} = <any-argument>\n{read}", f"del {attribute}\n{read}"])
    return rules


def _attempt(*lines: str) -> str:
    return suite("try", *lines) + "\nexcept BaseException as failure:\n    log(type(failure))"


def _define_hostile_method(header: str, result: str) -> str:
    return suite(f"def {header}", "self.interfere()", f"return {result}")


RULES: Rules = {
    "action": [
        Rule(50, _attempt("<access>") + "\n<maybe-look>", "attributes"),
        Rule(
            8,
            "try:\n    <drive>\n    <new-generator>.throw(IndexError(<n>))\n"
            "except BaseException as error:\n    try:\n        <traceback-access +caught>\n"
            "    except BaseException as failure:\n        log(type(failure))\n"
            "    <rethrow +caught>",
            "attributes",
        ),
        Rule(50, "<locals-action>", "locals-mapping"),
    ],
    "op-action": [
        Rule(25, _attempt("<access>") + "\n<maybe-look>", "attributes"),
        Rule(20, "<locals-action>", "locals-mapping"),
    ],
    "advance": [Rule(5, _attempt("<access>"), "attributes")],
    "observation": [
        Rule(
            10,
            "try:\n    <access>\nexcept BaseException as failure:\n    log(type(failure))",
            "attributes top",
        ),
        Rule(
            10,
            "try:\n    view = sys._getframe().f_locals\n    <locals-operation>\n"
            "except BaseException as failure:\n    log(type(failure))\nview = None\nlog(x)",
            "locals-mapping frame-locals-proxy frame-stack top locals",
        ),
    ],
    "access": [
        Rule(0, "<generator-access>"),
        *[Rule(2, f"<{name}-access>", interface.needs) for name, interface in INTERFACES.items()],
    ],
    **{f"{name}-access": _build_access_rules(interface) for name, interface in INTERFACES.items()},
    "any-arguments": [
        Rule(4, ""),
        Rule(4, "<any-argument>"),
        Rule(1, "<any-argument>, <any-argument>"),
        Rule(1, "<exception-class>, <any-argument>, <any-argument>"),
        Rule(1, "value=<n>"),
    ],
    "any-argument": [
        *one_of(["<n>", "None", "True", '"ab"', "<unusual-value>", "<exception>"]),
        Rule(3, "<call hostile>()", "has-hostile"),
    ],
    # An object that runs code, raises or re-enters in one call of a special method.
    "hostile-class": when(
        "attributes|locals-mapping unusual-helpers|peers",
        define_class(
            "hostile",
            suite("def __init__(self)", "self.pending = <pending-calls>"),
            suite(
                "def interfere(self)",
                suite(
                    "if self.pending and self.pending.pop()", "<interference +function +repeated>"
                ),
            ),
            "<hostile-hash>",
            _define_hostile_method("__eq__(self, other)", "<equality>"),
            _define_hostile_method("__index__(self)", "1"),
            _define_hostile_method("__iter__(self)", 'iter([("x", <n>)])'),
            _define_hostile_method("keys(self)", '["x"]'),
            _define_hostile_method("__getitem__(self, key)", "<n>"),
        ),
    ),
    # A key that can still raise once it is in a frame would meet CPython's bug in `|=`, below.
    "pending-calls": [
        Rule(2, "[True]"),
        *one_of(["[True, False]", "[True, False, False]"], "same-cpython"),
    ],
    "hostile-hash": [
        Rule(3, suite("def __hash__(self)", 'return hash("x")')),
        Rule(2, suite("def __hash__(self)", 'return hash("extra")'), "same-cpython"),
        Rule(1, _define_hostile_method("__hash__(self)", 'hash("x")')),
    ],
    "equality": one_of(['other == "x"', "other is self"]),
    "interference": [
        Rule(2, "raise <exception>"),
        Rule(3, "<step -recursion>"),
        Rule(2, 'step(<subject>, "close")'),
        Rule(3, 'step(kept, "clear")', "frame-clear"),
        Rule(1, "log(list(g0))"),
    ],
    "error-member": [
        Rule(
            6,
            suite("def __init__(self, *arguments)", "<step -recursion>"),
            "attributes",
        ),
    ],
    "locals-action": [
        Rule(
            1,
            "kept = <frame-if-any>\n"
            + suite(
                "if kept",
                "view = kept.f_locals",
                "<maybe-step>",
                _attempt("<locals-operation>", "<locals-operation>"),
                "log(len(kept.f_locals))",
                "view = None",
            ),
        )
    ],
    "maybe-step": [Rule(2, ""), Rule(1, "<step>")],
    "plain-key": [Rule(3, '"x"'), Rule(3, '"extra"'), Rule(1, "<n>"), Rule(1, "[]")],
    "lookup-key": [Rule(1, "<plain-key>"), Rule(1, "<call hostile>()", "has-hostile")],
    # CPython mishandles a hostile key in a write, so only its own builds are compared there.
    "locals-key": [Rule(2, "<plain-key>"), Rule(1, "<call hostile>()", "has-hostile same-cpython")],
    "argument-key": [Rule(1, "<plain-key>"), Rule(1, "<locals-key>")],
    "locals-argument": [
        Rule(3, "{<argument-key>: <value>}"),
        Rule(1, "view"),
        Rule(1, "[(<argument-key>, <n>)]", "same-cpython"),
        Rule(1, "<any-argument>", "same-cpython"),
    ],
    "locals-operation": [
        Rule(3, "<locals-read>"),
        Rule(4, "<locals-write>", "frame-locals-proxy"),
    ],
    "locals-read": [
        Rule(2, "log(view[<lookup-key>])"),
        Rule(1, "log(<locals-argument> | view)", "same-cpython frame-locals-proxy"),
        Rule(2, "log(<lookup-key> in view)"),
        Rule(2, "log(view.get(<locals-key>, <n>))"),
        *one_of(
            [
                "log(len(view), len(list(view)), len(view.keys()))",
                "log(len(view.values()), dict(view.items()))",
                "log(view.copy())",
                "log(view == <locals-argument>, view != dict(view))",
            ]
        ),
        *one_of(
            [
                "log(list(view), list(reversed(view)))",
                "log(view | <locals-argument>)",
                "log({<argument-key>: <n>} | view)",
                "log(view < view, view <= view, view > view, view >= view)",
                "log(hash(view) is None)",
                "log(len(repr(view)) > 0)",
                "log(type(view)(<any-arguments>))",
                "log(view.<mapping-method>(<any-arguments>))",
            ],
            "same-cpython frame-locals-proxy",
        ),
    ],
    "mapping-method": one_of(["get", "pop", "setdefault", "update", "keys", "copy"]),
    "locals-write": [
        Rule(4, "view[<locals-key>] = <value>"),
        Rule(2, "del view[<locals-key>]"),
        Rule(2, "log(view.pop(<locals-key>, <n>))"),
        Rule(2, "log(view.setdefault(<locals-key>, <value>))"),
        Rule(2, "view.update(<locals-argument>)"),
        Rule(1, "view |= <locals-argument>"),
        Rule(3, "key = <locals-key>\nview[key] = <value>\n<key-reuse>"),
    ],
    "key-reuse": [
        *one_of(["del view[key]", "log(view.pop(key))", "log(view[key])", "view[key] = <value>"]),
    ],
}
