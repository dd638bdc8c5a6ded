"""Rules for a driver: the steps applied to generators, which live in globals that they can see.

`g0` and `g1` are generators, `c0` is a coroutine, `a0` an async generator, `op` and `other`
awaitables, `kept` a frame and `saved` an exception. A driver never raises: `step` and `<guarded>`
record the exception and go on.
"""

from yieldcheck.grammar.rules import Rule, Rules, guard, one_of, when

_NEWER_ATTRIBUTES = "gi_state cr_state ag_state ag_suspended f_generator"
# These switches lengthen each scenario, so a driver has less of everything else.
_LONG_SCENARIOS = (
    "attributes|locals-mapping|placements|inspection|contextlib|asyncio|iteration-tools"
)
_ADVANCE = 'step(g0, "__next__")'
_RESUME = 'step(op, "send", None)'

RULES: Rules = {
    "driver": [
        Rule(
            1,
            "g0 = g1 = c0 = a0 = op = other = kept = shared = None\n<reference>\n<saved-error>\n"
            "<hooks>\n<settings>\n<unraisable-hook>\n<relays>\n<tracer>\n"
            "<second-slot>\n<coroutine-slot>\n<async-generator-slot>\n"
            "<scenarios>\n<explicit-drop>\n<warm-up>\n<race>\n<teardown>\n<tracer-end>",
        )
    ],
    "saved-error": when("saved-errors", "saved = KeyError(<n>)"),
    "reference": when("weakrefs", "ref = None"),
    "settings": when("settings", "<setting>"),
    "setting": [
        Rule(1, 'warnings.simplefilter("error")'),
        Rule(1, "sys.set_coroutine_origin_tracking_depth(1)", "awaits same-cpython"),
    ],
    "unraisable-hook": when(
        "unraisable-details",
        "sys.unraisablehook = lambda report: "
        "[log(report.exc_traceback is None), caught(report.exc_value)]",
    ),
    "hooks": when("hooks async-yields", "sys.set_asyncgen_hooks(<first-hook>, <last-hook>)"),
    "first-hook": [
        Rule(4, 'lambda g: log("firstiter")'),
        Rule(1, "None"),
        Rule(2, "lambda g: look(g)", "looks"),
        Rule(4, "lambda g: {}[<n>]", "misuse"),
    ],
    "last-hook": [Rule(6, "lambda g: <finaliser>"), Rule(1, "None")],
    "finaliser": [
        Rule(2, 'log("finalizer")'),
        Rule(1, 'step(g.aclose(), "send", None)'),
        Rule(1, "{}[<n>]"),
        Rule(1, "globals().update(a0=g)"),
        Rule(1, "look(g)", "looks"),
    ],
    "second-slot": [Rule(1, "<make-g1>")],
    "coroutine-slot": when("awaits", "c0 = <new-coroutine>\n<shared-slot>"),
    "shared-slot": when("has-async-source", "shared = <call async-source>()"),
    "async-generator-slot": when("async-yields", "a0 = <new-async-generator>"),
    # A function that returns a generator expression runs code when it is called.
    "make-g0": [
        Rule(0, "g0 = <new-generator>"),
        Rule(1, guard("g0 = <new-generator>"), "genexprs"),
    ],
    "make-g1": [
        Rule(0, "g1 = <new-generator>"),
        Rule(1, guard("g1 = <new-generator>"), "genexprs"),
    ],
    # A hook, a warning or a wrong number of arguments may raise as an awaitable is made.
    "make-op": [
        Rule(0, "op = <async-operation>"),
        Rule(1, guard("op = <async-operation>"), "misuse|settings"),
    ],
    "make-next": [
        Rule(0, "op = <keep>a0.__anext__()</keep>"),
        Rule(1, guard("op = <keep>a0.__anext__()</keep>"), "misuse"),
    ],
    "scenarios": [
        Rule(0, "<traversal>\n<scenario>\n<scenario>"),
        Rule(1, "<traversal>\n<coroutine-scenario>\n<coroutine-scenario>", "awaits !async-yields"),
        Rule(1, "<traversal>\n<async-scenario>\n<async-scenario>", "async-yields !awaits"),
        Rule(1, "<traversal>\n<coroutine-scenario>\n<async-scenario>", "awaits async-yields"),
        Rule(1, "<traversal>\n<scenario>", f"{_LONG_SCENARIOS}|pairs !awaits !async-yields"),
        Rule(3, "<make-g0>\n<coroutine-scenario>", f"{_LONG_SCENARIOS} awaits"),
        Rule(3, "<make-g0>\n<async-scenario>", f"{_LONG_SCENARIOS} async-yields"),
    ],
    "traversal": [
        Rule(3, f"<make-g0>\nfor _ in range(<iterations>):\n    {_ADVANCE}\n    <maybe-look>"),
        Rule(
            1,
            f'<make-g0>\n{_ADVANCE}\nfor _ in range(<iterations>):\n    step(g0, "send", <value>)',
        ),
        Rule(
            1,
            f"<make-g0>\n{_ADVANCE}\ntry:\n    raise KeyError(<n>)\nexcept KeyError:\n"
            f"    for _ in range(3):\n        {_ADVANCE}",
            "handlers",
        ),
        Rule(40, f"<make-g0>\n{_ADVANCE}", _LONG_SCENARIOS),
    ],
    "iterations": [Rule(1, "3"), Rule(2, "4"), Rule(1, "6")],
    "scenario": [Rule(1, "<make-g0>\n<advance>\n<actions>")],
    "advance": [
        Rule(5, _ADVANCE),
        Rule(3, f"{_ADVANCE}\n{_ADVANCE}"),
        Rule(1, f"for _ in range(<iterations>):\n    {_ADVANCE}"),
        Rule(2, ""),
        Rule(2, "<frame-action>", "kept-frames"),
        Rule(6, "<frame-write>", "frame-writes"),
    ],
    "actions": [
        Rule(3, "<action>\n<maybe-look>\n<action>"),
        Rule(3, "<action>\n<action>\n<maybe-look>\n<action>"),
        Rule(
            2, "for _ in range(<iterations>):\n    <action +repeated>\n    <maybe-look>\n<action>"
        ),
    ],
    "action": [
        Rule(14, "<step>"),
        Rule(
            3,
            "try:\n    raise IndexError(<n>)\nexcept IndexError as error:\n"
            "    <step +caught>\n    <maybe-look>",
            "handlers",
        ),
        Rule(2, guard("<direct-action>")),
        Rule(4, "<frame-action>", "kept-frames"),
        # Below the step are the library's frames, which are not the case's to look at.
        Rule(
            8,
            "def run_step():\n    <step>\nthread = threading.Thread(target=run_step)\n"
            "thread.start()\nthread.join()",
            "threads !frames !kept-frames !frame-writes",
        ),
        Rule(2, "<drop>", "drops"),
        Rule(
            3,
            guard("log(pend_then_next(g0, <exception>))"),
            "pend-throw throws unusual-throws|handlers",
        ),
        Rule(3, "<frame-write>", "frame-writes"),
        Rule(4, "<weakref-action>", "weakrefs"),
        Rule(5, "<unusual-call>", "misuse"),
        Rule(
            2,
            "try:\n    <new-generator>.throw(IndexError(<n>))\nexcept BaseException as error:\n"
            "    <rethrow +caught>",
            "throws handlers|unusual-throws",
        ),
        Rule(2, 'step(kept, "clear")', "kept-frames frame-clear"),
    ],
    "step": [
        Rule(5, 'step(<g>, "__next__")'),
        Rule(4, 'step(<g>, "send", <value>)'),
        Rule(7, 'step(<g>, "throw", <thrown>)', "throws"),
        Rule(4, 'step(<g>, "close")', "closes"),
    ],
    "rethrow": [
        Rule(1, 'step(g0, "throw", <thrown>)'),
        Rule(
            2,
            'step(g0, "throw", <exception-class>, <value>, error.__traceback__)',
            "unusual-throws tracebacks",
        ),
    ],
    "direct-action": [
        Rule(3, "log(<drive>)"),
        Rule(
            3,
            "for item in <g>:\n    log(item)\n    <block looping +item -recursion>",
            "consumers !repeated",
        ),
        Rule(2, "first, second = <g>\nlog(first, second)", "consumers"),
        Rule(1, "first, *second = <g>\nlog(first, second)", "consumers"),
        Rule(3, "log(<reduction>(<g>))", "consumers"),
        Rule(2, "log(<consumption>)", "consumers !repeated"),
        Rule(4, "log(<call function>(<arguments>))", "has-function"),
        Rule(3, "<with>:\n    log(<drive>)", "has-manager"),
    ],
    "maybe-look": [
        Rule(2, ""),
        Rule(4, "look(<subject>)", "looks"),
        Rule(4, "look_frame(<frame-if-any>)", "frames"),
        Rule(2, "look_frame(kept)", "kept-frames"),
        Rule(1, "handling(sys.exc_info())", "handling"),
    ],
    "subject": [Rule(3, "<g>"), Rule(6, "c0", "awaits"), Rule(6, "a0", "async-yields")],
    "frame-if-any": [
        Rule(3, "g0 and g0.gi_frame"),
        Rule(6, "c0.cr_frame", "awaits"),
        Rule(6, "a0.ag_frame", "async-yields ag-frame"),
    ],
    "frame-action": [
        Rule(5, "kept = <frame-if-any>"),
        Rule(3, "kept = <frame-if-any>\n<drop>\nlook_frame(kept)", "drops"),
        Rule(3, 'step(<frame-if-any>, "clear")', "frame-clear"),
        Rule(2, 'step(kept, "clear")\nlook_frame(kept)', "frame-clear"),
        Rule(1, "kept = None\nlog(<n>)"),
        Rule(
            2,
            "try:\n    <drive>\nexcept BaseException as error:\n"
            "    kept = error.__traceback__.tb_next and error.__traceback__.tb_next.tb_frame",
            "tracebacks",
        ),
        Rule(3, "kept = g0 and g0.gi_frame\n<collection>\nlook_frame(kept)", "drops prompt"),
    ],
    "frame-write": [
        Rule(
            1,
            "kept = <frame-if-any>\nif kept and kept.f_code.co_varnames:\n"
            "    kept.f_locals[<local-name>] = <written>\n<maybe-look>",
        )
    ],
    "local-name": [
        Rule(2, '"x"'),
        Rule(3, "kept.f_code.co_varnames[0]"),
        Rule(1, '"extra"'),
    ],
    "written": [Rule(1, "<value>"), Rule(2, "<items>")],
    "drop": [
        Rule(0, "<step>"),
        Rule(4, "<make-g0>\nlog(<n>)", "prompt"),
        Rule(1, "<collection>", "prompt"),
        Rule(
            1,
            'step(g0, "send", g0)\n<make-g0>\nlog(<n>)\ngc.collect()',
            "prompt module-gc ordered-collection",
        ),
        Rule(3, "<async-drop>", "prompt awaits|async-yields"),
        Rule(
            1,
            'if g0:\n    drop(globals(), "g0")\n<make-g0>',
            "!prompt module-gc module-weakref refcounting",
        ),
    ],
    # Where finalisation is not prompt, a collection is spent only on what has just been started.
    "explicit-drop": [
        Rule(20, ""),
        Rule(
            4,
            '<make-g0>\n<advance>\nif g0:\n    drop(globals(), "g0")',
            "collections !prompt !kept-frames !frame-writes",
        ),
        Rule(
            4,
            'c0 = op = <new-coroutine>\n<awaiting>\nop = None\ndrop(globals(), "c0")',
            "collections !prompt !kept-frames awaits",
        ),
        Rule(
            4,
            "a0 = <new-async-generator>\n"
            + guard("a0.asend(None).send(None)")
            + '\ndrop(globals(), "a0")',
            "collections !prompt !kept-frames async-yields",
        ),
    ],
    "collection": [
        Rule(0, "<make-g0>\nlog(<n>)"),
        Rule(
            1,
            "cycle = [g0]\ncycle.append(cycle)\ncycle = None\n<make-g0>\nlog(<n>)\ngc.collect()",
            "module-gc ordered-collection",
        ),
    ],
    "async-drop": [
        Rule(0, ""),
        Rule(1, "c0 = op = <new-coroutine>\nlog(<n>)", "awaits"),
        Rule(1, "op = other = None\na0 = <new-async-generator>\nlog(<n>)", "async-yields"),
    ],
    "weakref-action": [
        Rule(
            1,
            "ref = weakref.ref(<subject> or gen0, lambda _: log(<n>))\n<drop>\nlog(ref() is None)",
        )
    ],
    "unusual-call": [
        Rule(1, 'step(<receiver>, "send")'),
        Rule(1, 'step(<receiver>, "send", None, None)'),
        Rule(1, 'step(<receiver>, "throw")'),
        Rule(1, guard("<keep><call generator>(<items>, items=<n>)</keep>")),
        Rule(1, 'step(<receiver>, "close", None)'),
        Rule(1, guard("log(iter(<receiver>) is <receiver>)")),
        Rule(1, guard("log(op.__await__() is op)"), "async-yields"),
        Rule(1, guard("log(a0.__aiter__() is a0)"), "async-yields"),
        Rule(1, guard("op = <keep>a0.athrow()</keep>"), "async-yields"),
        Rule(2, "log(callable(<typed>), type(<typed>) is type(<typed>))", "!compiled"),
        Rule(1, 'step(<receiver>, "__reduce_ex__", 2)', "same-cpython"),
        Rule(1, 'log(repr(<subject>).split(" at ")[0])', "same-cpython"),
        Rule(
            4,
            guard("<subject>.<name-attribute> = <new-name>") + "\nlook(<subject>)",
            "generator-names looks",
        ),
        Rule(2, 'log([name for name in dir(<inspected>) if name[0] != "_"])', "same-cpython"),
        Rule(3, guard("<attribute-change>"), "same-cpython"),
        Rule(
            2,
            "log(hasattr(<subject>, <newer-name>), hasattr(<frame-if-any>, <newer-name>))",
            "same-cpython",
        ),
    ],
    "typed": one_of(
        ["<call generator>", "lambda: None", "lambda: (yield)", "g0", "(_ for _ in ())"]
    ),
    "inspected": [Rule(1, "<subject>"), Rule(1, "<frame-if-any>"), Rule(1, "<receiver>")],
    "newer-name": [Rule(1, f'"{name}"') for name in _NEWER_ATTRIBUTES.split()],
    "attribute-change": [Rule(1, "<attribute> = <n>"), Rule(1, "del <attribute>")],
    "attribute": [
        Rule(1, "g0.gi_running"),
        Rule(1, "g0.gi_frame"),
        Rule(1, "<subject>.<name-attribute>"),
        Rule(3, "(<frame-if-any>).f_lineno"),
        Rule(1, "(<frame-if-any>).f_back"),
    ],
    "receiver": [Rule(1, "g0"), Rule(3, "op", "awaits|async-yields")],
    "name-attribute": [Rule(1, "__name__"), Rule(1, "__qualname__")],
    "new-name": [Rule(3, '"renamed"'), Rule(1, "<n>")],
    "teardown": [
        Rule(1, ""),
        Rule(
            4,
            "g0 = None\nlog(<n>)\nop = other = c0 = a0 = None\nlog(<n>)\ng1 = kept = None",
            "drops prompt",
        ),
    ],
    "coroutine-scenario": [
        Rule(
            1,
            "c0 = op = <new-coroutine>\n<maybe-wrapper>\n<awaiting>\n<op-action>\n"
            "<maybe-look>\n<op-action>",
        )
    ],
    "maybe-wrapper": [Rule(6, ""), Rule(1, "op = c0.__await__()", "await-protocol")],
    "async-scenario": [
        Rule(
            1,
            "a0 = <new-async-generator>\n<async-advance>\n<async-action>\n<maybe-look>\n"
            "<async-action>",
        ),
        Rule(
            1,
            "a0 = <new-async-generator>\n<async-advance>\nfor _ in range(3):\n"
            "    <async-action>\n<async-action>",
        ),
    ],
    "async-advance": [
        Rule(2, f"<make-next>\n{_RESUME}"),
        Rule(4, "<make-next>\n<exhaust-op>"),
        Rule(2, "for _ in range(2):\n    <make-next>\n    <exhaust-op>"),
        Rule(1, "<make-op>"),
    ],
    "async-action": [
        Rule(6, "<make-op>\n<exhaust-op>"),
        Rule(2, "<make-op>\n<awaiting>"),
        Rule(4, "<make-op>\n<op-action>\n<op-action>"),
        Rule(2, "other = op\n<make-op>\n<op-action>\nop = other\n<op-action>"),
        Rule(3, "<op-action>"),
        Rule(
            1,
            guard("op = <keep>anext(<call async-source>(), <default>)</keep>")
            + "\n<op-action>\n<op-action>",
            "anext has-async-source",
        ),
    ],
    "exhaust-op": [Rule(1, guard("for _ in range(5):\n    log(op.send(None))"))],
    "awaiting": [
        Rule(4, _RESUME),
        Rule(3, f"{_RESUME}\n{_RESUME}"),
        Rule(2, f"for _ in range(<iterations>):\n    {_RESUME}"),
        Rule(1, ""),
    ],
    "op-action": [
        Rule(12, "<op-step>"),
        Rule(
            2,
            "try:\n    raise IndexError(<n>)\nexcept IndexError as error:\n    <op-step +caught>",
            "handlers",
        ),
        Rule(2, "<frame-action>", "kept-frames"),
        Rule(1, "<frame-write>", "frame-writes"),
        Rule(2, "<weakref-action>", "weakrefs"),
        Rule(3, "<unusual-call>", "misuse"),
        Rule(1, "<async-drop>", "drops prompt"),
        Rule(1, guard("log(list(op))"), "consumers async-yields !async-helpers"),
    ],
    "op-step": [
        Rule(5, _RESUME),
        Rule(2, 'step(op, "send", <value>)'),
        Rule(1, 'step(op, "__next__")', "async-yields"),
        Rule(5, 'step(op, "throw", <thrown>)', "throws"),
        Rule(3, 'step(op, "close")', "closes"),
    ],
}
