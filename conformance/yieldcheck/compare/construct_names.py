"""The name and description of each construct. Most new constructs are one row here."""

import ast
from typing import Final

_SYNTAX: Final[list[tuple[type[ast.AST], str, str]]] = [
    (ast.Yield, "yield", "yield"),
    (ast.YieldFrom, "yield-from", "yield from"),
    (ast.Await, "await", "await"),
    (ast.Return, "return", "return"),
    (ast.Raise, "raise", "raise"),
    (ast.Break, "break", "break"),
    (ast.Continue, "continue", "continue"),
    (ast.If, "if", "an if statement"),
    (ast.For, "for", "a for loop"),
    (ast.AsyncFor, "async-for", "async for"),
    (ast.While, "while", "a while loop"),
    (ast.With, "with", "a with block"),
    (ast.AsyncWith, "async-with", "async with"),
    (ast.TryStar, "except-star", "except*"),
    (ast.Match, "match", "match"),
    (ast.Assert, "assert", "assert"),
    (ast.Delete, "del", "del"),
    (ast.Global, "global", "global"),
    (ast.Nonlocal, "nonlocal", "nonlocal"),
    (ast.AugAssign, "augmented-assignment", "an augmented assignment"),
    (ast.AnnAssign, "annotation", "an annotated assignment"),
    (ast.TypeAlias, "type-alias", "a type statement"),
    (ast.TypeVar, "type-parameter", "a type parameter"),
    (ast.ClassDef, "class", "a class"),
    (ast.Lambda, "lambda", "lambda"),
    (ast.NamedExpr, "walrus", ":="),
    (ast.GeneratorExp, "genexpr", "a generator expression"),
    (ast.ListComp, "comprehension", "a comprehension"),
    (ast.SetComp, "comprehension", "a comprehension"),
    (ast.DictComp, "comprehension", "a comprehension"),
    (ast.Dict, "dict-display", "a dict display"),
    (ast.Set, "set-display", "a set display"),
    (ast.Subscript, "subscript", "a subscript"),
    (ast.Slice, "slice", "a slice"),
    (ast.IfExp, "conditional", "a conditional expression"),
    (ast.BoolOp, "boolean-operator", "`and` or `or`"),
    (ast.BinOp, "binary-operator", "a binary operator"),
    (ast.Compare, "comparison", "a comparison"),
    (ast.JoinedStr, "f-string", "an f-string"),
    (ast.TemplateStr, "t-string", "a t-string"),
]

# Each row: the construct, its description, and the identifiers that stand for it.
_CALLED_BUILTINS: Final = [
    (
        "consumer",
        "a builtin that iterates",
        "list tuple set frozenset dict any all sum max min sorted bytes bytearray",
    ),
    ("builtin-iterator", "a builtin iterator", "zip map filter enumerate reversed"),
    ("iter", "iter()", "iter"),
    ("anext", "anext() or aiter()", "anext aiter"),
    ("locals", "locals()", "locals vars"),
    ("super", "super()", "super"),
    ("exec", "exec() or eval()", "exec eval"),
    ("compile", "compile()", "compile"),
    ("dir", "dir()", "dir"),
    ("repr", "repr()", "repr"),
    ("collection", "a garbage collection", "drop"),
]
_MODULES: Final = (
    "asyncio collections contextlib copy functools inspect itertools pickle threading traceback "
    "types warnings"
)
_GLOBAL_NAMES: Final = [
    ("stopiteration", "StopIteration", "StopIteration"),
    ("stopasynciteration", "StopAsyncIteration", "StopAsyncIteration"),
    ("generatorexit", "GeneratorExit", "GeneratorExit"),
    ("exception-group", "an exception group", "ExceptionGroup BaseExceptionGroup"),
    ("weakref", "a weak reference", "weakref"),
    *[(module, f"the {module} module", module) for module in _MODULES.split()],
]
_ATTRIBUTES: Final = [
    ("send", "send()", "send"),
    ("throw", "throw()", "throw"),
    ("close", "close()", "close"),
    ("asend", "asend()", "asend"),
    ("athrow", "athrow()", "athrow"),
    ("aclose", "aclose()", "aclose"),
    ("pend-throw", "pend_throw()", "pend_throw"),
    ("await-call", "a call of __await__()", "__await__"),
    ("types-coroutine", "types.coroutine", "coroutine"),
    ("collection", "a garbage collection", "collect"),
    ("exc-info", "sys.exc_info()", "exc_info exception"),
    ("frame", "a frame object", "gi_frame cr_frame ag_frame tb_frame _getframe"),
    ("frame-clear", "frame.clear()", "clear"),
    ("frame-locals", "f_locals", "f_locals"),
    (
        "inspect-locals",
        "a generator's locals through inspect",
        "getgeneratorlocals getcoroutinelocals getasyncgenlocals",
    ),
    ("traceback-attribute", "__traceback__", "__traceback__ with_traceback"),
    ("name-attribute", "__name__ or __qualname__", "__name__ __qualname__"),
    ("asyncgen-hooks", "async generator hooks", "set_asyncgen_hooks"),
    ("origin-tracking", "origin tracking", "set_coroutine_origin_tracking_depth"),
    ("tracing", "a trace function", "settrace f_trace f_trace_lines f_trace_opcodes"),
    ("profiling", "a profile function", "setprofile"),
    ("monitoring", "sys.monitoring", "monitoring"),
]
_METHOD_NAMES: Final = (
    "send throw close __init__ __new__ __del__ __bool__ __call__ __getattr__ __getitem__ __iter__ "
    "__next__ __enter__ __exit__ __await__ __aiter__ __anext__ __aenter__ __aexit__"
)
_METHODS: Final = [
    (f"{name.strip('_')}-method", f"a class's {name}()", name) for name in _METHOD_NAMES.split()
]

EXPRESSION_REGIONS: Final[dict[type[ast.AST], str]] = {
    ast.Dict: "dict-display",
    ast.Set: "set-display",
    ast.List: "sequence-display",
    ast.Tuple: "sequence-display",
    ast.JoinedStr: "f-string",
    ast.TemplateStr: "t-string",
    ast.Subscript: "subscript",
    ast.Compare: "comparison",
    ast.IfExp: "conditional",
    ast.BoolOp: "boolean-operator",
    ast.BinOp: "binary-operator",
    ast.Starred: "star",
    ast.GeneratorExp: "genexpr",
    ast.ListComp: "comprehension",
    ast.SetComp: "comprehension",
    ast.DictComp: "comprehension",
    ast.AugAssign: "augmented-assignment",
    ast.Assert: "assert",
}
_BLOCK_REGIONS: Final = {
    "try": "a try block",
    "except": "an except block",
    "finally": "a finally block",
    "with": "a with block",
    "for": "a for loop",
}
_SYNTAX_DESCRIPTIONS: Final = {name: description for _, name, description in _SYNTAX}
_OTHER_REGIONS: Final = {
    "sequence-display": "a list or tuple display",
    "star": "a starred expression",
    "arguments": "one of several arguments",
    "default": "a parameter's default",
    "except-type": "an except clause's type",
}
_REGIONS: Final = {
    **{
        name: description
        for name, description in _SYNTAX_DESCRIPTIONS.items()
        if name in (*EXPRESSION_REGIONS.values(), "lambda")
    },
    **_OTHER_REGIONS,
    **_BLOCK_REGIONS,
}


def _index_by_identifier(rows: list[tuple[str, str, str]]) -> dict[str, str]:
    return {identifier: name for name, _, identifiers in rows for identifier in identifiers.split()}


NODE_TYPES: Final = {node_type: name for node_type, name, _ in _SYNTAX}
CALLED_BUILTINS: Final = _index_by_identifier(_CALLED_BUILTINS)
GLOBAL_NAMES: Final = _index_by_identifier(_GLOBAL_NAMES)
ATTRIBUTES: Final = _index_by_identifier(_ATTRIBUTES)
METHODS: Final = _index_by_identifier(_METHODS)

CONSTRUCTS: Final[dict[str, str]] = {
    **_SYNTAX_DESCRIPTIONS,
    **{row[0]: row[1] for row in _CALLED_BUILTINS + _GLOBAL_NAMES + _ATTRIBUTES + _METHODS},
    "generator": "a generator function",
    "coroutine": "a coroutine function",
    "async-generator": "an async generator function",
    "nested-function": "a nested function",
    "nested-class": "a class in a function",
    "subclass": "a class with bases",
    "decorator": "a decorator",
    "except": "except",
    "except-as": "except ... as",
    "finally": "finally",
    "try-else": "a try statement's else",
    "loop-else": "a loop's else",
    "bare-raise": "a bare raise",
    "raise-from": "raise ... from",
    "return-value": "return with a value",
    "dead-yield": "a yield that a constant condition skips",
    "yield-after-jump": "a yield after return, raise, break or continue",
    "yield-result": "the result of yield",
    "yield-from-result": "the result of yield from",
    "yield-from-literal": "yield from a literal",
    "await-result": "the result of await",
    "await-custom-awaitable": "await on what a class or a plain function returns",
    "await-non-awaitable": "await on a literal",
    "async-comprehension": "an async comprehension",
    "attribute-assignment": "an assignment to an attribute",
    "attribute-deletion": "del of an attribute",
    "private-name": "a private name",
    "nested-import": "an import in a function",
    "lazy-import": "a lazy import",
    "comprehension-unpacking": "* or ** unpacking in a comprehension",
    "unpacking": "an unpacking assignment",
    "starred-target": "a starred assignment target",
    "star": "* unpacking",
    "star-in-tuple": "* unpacking in a tuple display",
    "iter-sentinel": "iter() with a sentinel",
    "star-in-list-or-set": "* unpacking in a list or set display",
    "class-keywords": "a keyword in a class statement, such as metaclass",
    "keyword-arguments": "keyword arguments",
    "throw-arguments": "throw() with several arguments",
    "throw-non-exception": "throw() of a non-exception",
    "throw-stopiteration": "throw() of StopIteration or StopAsyncIteration",
    "throw-generatorexit": "throw() of GeneratorExit",
    "stopiteration-subclass": "a subclass of StopIteration",
    "custom-exception-constructor": "an exception class's own constructor",
    "raise-non-exception": "raise of a non-exception",
    "except-non-exception": "a non-exception in an except clause",
    "return-value-in-handler": "a return value in or after a handler",
    "yield-from-builtin": "yield from anything but a call of the case's own definition",
    "comprehension-over-instance": "a comprehension over what may be a class's instance",
    "frame-locals-write": "a write to f_locals",
    "starred-bases": "* in a class's bases",
    "del-name": "del of a variable",
    "incomplete-manager": "a with statement on a class that lacks one of its methods",
    "generator-context-manager": "a context manager that contextlib makes of a generator",
    "call-in-map-function": "a call in the lambda that map() applies",
    "type-comparison": "a comparison of an object's type",
    "multiline-with": "a with statement on several lines",
    "wrong-argument-count": "a generator method with the wrong number of arguments",
    **{f"yield-in-{name}": f"yield or await in {text}" for name, text in _REGIONS.items()},
    **{
        f"{keyword}-in-{name}": f"{keyword} in {text}"
        for keyword in ("return", "raise", "break", "continue", "try", "with", "for")
        for name, text in _BLOCK_REGIONS.items()
        if name != "for" or keyword == "return"
    },
}
"""Each construct's name, as a baseline's `disable` spells it, and its description."""
