"""Rules for what a debugger does: attach to suspended generators, detach, and act from a callback.

Only CPython promises these effects, so both sides are builds of one minor version. The VM's events
differ from CPython's, so it gets none of these rules. No callback sets `f_lineno`: some jumps in a
generator corrupt memory in current releases, and then a build differs from itself.
"""

from inspect import CO_ASYNC_GENERATOR, CO_COROUTINE, CO_GENERATOR

from yieldcheck.grammar.rules import Rule, Rules, guard, one_of, suite

_NEEDS = "debugging !reference-vm"
_IS_RESUMABLE = f"co_flags & {CO_GENERATOR | CO_COROUTINE | CO_ASYNC_GENERATOR:#x}"
_TOOL_ID = 4  # the sides free it after each case
_IS_DUE = "if countdown and countdown.pop()"

# Specialised code does not create a StopIteration, so its events are skipped.
_HOOK = suite(
    "def hook(frame, event, argument)",
    suite(
        f"if frame.f_code.{_IS_RESUMABLE} and frame.f_globals is globals()",
        suite(
            'if event != "exception" or argument[0] not in (StopIteration, StopAsyncIteration)',
            "log(event, frame.f_code.co_name, case_line(frame.f_lineno))",
            suite(_IS_DUE, "<hook-intervention +function +repeated>"),
        ),
        "return hook",
    ),
)
_CALLBACK = suite(
    "def callback(code, position, *details)",
    suite(
        f"if code.{_IS_RESUMABLE} and code.co_filename == callback.__code__.co_filename",
        suite(
            "if not (details and isinstance(details[0], (StopIteration, StopAsyncIteration)))",
            "log(code.co_name, case_line(sys._getframe(1).f_lineno))",
            suite(_IS_DUE, "<callback-intervention +function +repeated>"),
        ),
    ),
)
_MONITOR = (
    f"{_CALLBACK}\nevent = getattr(sys.monitoring.events, <cpython-event>)\n"
    f'sys.monitoring.use_tool_id({_TOOL_ID}, "case")\n'
    f"sys.monitoring.register_callback({_TOOL_ID}, event, callback)"
)
_COUNTDOWN = "countdown = [True] + [False] * <event-count>"

RULES: Rules = {
    "tracer": [
        Rule(1, f"{_COUNTDOWN}\n{_HOOK}\n<maybe-attach>", f"{_NEEDS} !monitors"),
        Rule(1, f"{_COUNTDOWN}\n{_MONITOR}\n<maybe-attach>", f"{_NEEDS} monitors"),
    ],
    "event-count": one_of(map(str, range(10))),
    "maybe-attach": [Rule(1, ""), Rule(2, "<attach>")],
    "attach": [
        Rule(0, ""),
        Rule(3, "sys.settrace(hook)", "!monitors"),
        Rule(1, "sys.setprofile(hook)", "!monitors"),
        Rule(1, f"sys.monitoring.set_events({_TOOL_ID}, event)", "monitors"),
    ],
    "detach": [
        Rule(0, "sys.settrace(None)\nsys.setprofile(None)"),
        Rule(1, f"sys.monitoring.set_events({_TOOL_ID}, 0)", "monitors"),
    ],
    "action": [Rule(12, "<debugger-action>\n<step>", _NEEDS)],
    "op-action": [Rule(8, "<debugger-action>\n<op-step>", _NEEDS)],
    "observation": [Rule(4, "<attach>", f"{_NEEDS} top")],
    "debugger-action": [
        Rule(3, "<attach>"),
        Rule(1, "<detach>"),
        Rule(2, guard("(<frame-if-any>).f_trace = hook") + "\n<attach>", "!monitors"),
        Rule(
            2,
            guard(f"sys.monitoring.set_local_events({_TOOL_ID}, (<frame-if-any>).f_code, event)"),
            "monitors",
        ),
        Rule(1, "sys.monitoring.restart_events()", "monitors"),
    ],
    "intervention": [
        Rule(2, "raise <exception>"),
        Rule(2, "look(<subject>)\nlook_frame(<frame-if-any>)"),
        Rule(1, "handling(sys.exc_info())"),
        Rule(1, "<step -recursion>"),
        Rule(1, "<detach>"),
    ],
    "hook-intervention": [
        Rule(7, "<intervention>"),
        *one_of(
            [
                "return None",
                "frame.f_trace_lines = False",
                "frame.f_trace_opcodes = True",
                'frame.f_locals["x"] = <n>',
                'step(frame, "clear")',
            ]
        ),
    ],
    "callback-intervention": [Rule(3, "<intervention>"), Rule(1, "return sys.monitoring.DISABLE")],
    "settrace-end": [Rule(1, "<detach>", _NEEDS)],
}
