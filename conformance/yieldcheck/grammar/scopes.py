"""Rules that define a generator, coroutine or async generator as a method, closure or decorated."""

from yieldcheck.grammar.rules import Rule, Rules, define_function, one_of, suite, when

_KEYWORDS = {"generator": "def", "coroutine": "async def", "async-generator": "async def"}


def _build_scope_rules(kind: str) -> list[Rule]:
    keyword = _KEYWORDS[kind]
    ending = "" if kind == "coroutine" else "\n<must-yield>"

    def write_body(context: str = "+locals") -> str:
        return f"<outline {kind} +top {context}>{ending}"

    def define_method(decorator: str, header: str, context: str, call: str) -> str:
        method = suite(f"{decorator}{keyword} {header}", write_body(context))
        owner = suite("class <define owner>(Base)", "__private = <n>", method)
        return f"{owner}\n<defined>\n" + define_function(kind, "def", f"return {call}")

    run, bound = "run(self, <parameters>)", "+method +self +locals"
    inner = suite(f"{keyword} run(items)", "nonlocal x", write_body())
    templates = [
        define_method("", run, bound, "<newest owner>()<method-call>"),
        define_method("@classmethod\n", run, bound, "<owner-or-instance><method-call>"),
        define_method(
            "@staticmethod\n", "run(<parameters>)", "+locals", "<owner-or-instance><method-call>"
        ),
        define_method("@<decorator>\n", run, bound, "<newest owner>()<method-call>"),
        define_method("", "__call__(self, <parameters>)", bound, "<newest owner>()(items, x)"),
        define_method("@property\n", "run(self)", "+method +self", "<newest owner>().run"),
        "@<decorator>\n" + define_function(kind, keyword, write_body()),
        define_function(kind, "def", inner, "return run(items)"),
    ]
    return [Rule(4, template, "methods") for template in templates]


RULES: Rules = {
    "scope-helpers": when(
        "methods",
        "class Base:\n"
        "    @classmethod\n    def get_value(cls):\n        return <n>\n"
        "    @classmethod\n    def generate(cls):\n        return (yield <n>)\n"
        "def identity(function):\n    return function\n"
        "def wrap(function):\n    return lambda *a, **k: function(*a, **k)",
    ),
    **{kind: _build_scope_rules(kind) for kind in _KEYWORDS},
    "decorator": one_of(["identity", "wrap"]),
    "owner-or-instance": one_of(
        ["<newest owner>", "<newest owner>()", "[<newest owner>, None][0]"]
    ),
    "method-call": one_of([".run(items, x)", ".run(items, x=x)", ".run(*[items, x])"]),
    "value": [
        Rule(6, "super().get_value()", "method"),
        Rule(2, "__class__", "self"),
        Rule(4, "self.__private", "self name-mangling"),
    ],
    "iterable": [
        Rule(12, "<keep>super().generate()</keep>", "method"),
        Rule(4, "<keep>super(__class__, self).generate()</keep>", "self"),
        Rule(8, "<genexpr>", "self recursion"),
    ],
    # A method's own names, in each part of a nested scope.
    "pause": [
        Rule(4, "log(list(<genexpr>))", "self !repeated recursion"),
        Rule(2, "log(<value>, <suspension>, <value>)", "self"),
    ],
}
