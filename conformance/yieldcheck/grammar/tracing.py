"""Rules for a driver's `sys.settrace`, `sys.setprofile` and `sys.monitoring` callbacks.

A callback records events only for the case's own generators, coroutines and async generators.
What it records depends on what both sides promise:

    any two sides       the lines that ran (PEP 626), and starts, resumes, yields and returns
    one CPython version every event, with its line or offset

An event for a StopIteration is never recorded: specialised code does not create the exception.
"""

from inspect import CO_ASYNC_GENERATOR, CO_COROUTINE, CO_GENERATOR

from yieldcheck.grammar.rules import Rule, Rules, one_of, suite

_IS_RESUMABLE = f"co_flags & {CO_GENERATOR | CO_COROUTINE | CO_ASYNC_GENERATOR:#x}"
_TOOL_ID = 4  # the sides free it after each case

PORTABLE_EVENTS = ("PY_START", "PY_RESUME", "PY_YIELD", "PY_RETURN")
CPYTHON_EVENTS = (
    *("PY_THROW", "PY_UNWIND", "RAISE", "RERAISE", "EXCEPTION_HANDLED"),
    *("JUMP", "BRANCH", "INSTRUCTION", "CALL", "LINE"),
)
BRANCH_EVENTS = ("BRANCH_LEFT", "BRANCH_RIGHT")


def _define_hook(*lines: str) -> str:
    condition = f"if frame.f_code.{_IS_RESUMABLE} and frame.f_globals is globals()"
    return suite("def hook(frame, event, argument)", suite(condition, *lines, "return hook"))


def _define_monitor(record: str, event_symbol: str) -> str:
    condition = f"if code.{_IS_RESUMABLE} and code.co_filename == monitor.__code__.co_filename"
    return "\n".join(
        [
            suite(
                "def monitor(name)",
                suite("def callback(code, position, *details)", suite(condition, record)),
                "event = getattr(sys.monitoring.events, name)",
                f"sys.monitoring.register_callback({_TOOL_ID}, event, callback)",
                "return event",
            ),
            f'sys.monitoring.use_tool_id({_TOOL_ID}, "case")',
            f"sys.monitoring.set_events({_TOOL_ID}, "
            f"{' | '.join([f'monitor(<{event_symbol}>)'] * 3)})",
        ]
    )


_UNLESS_STOP = (
    'if event != "exception" or not issubclass(argument[0], (StopIteration, StopAsyncIteration))'
)
_LOG_EVENT = suite(
    _UNLESS_STOP, "log(event, frame.f_code.co_name, case_line(frame.f_lineno), argument)"
)
_LOG_OFFSET = suite(_UNLESS_STOP, "log(event == 'opcode' and frame.f_lasti)")
_LOG_NEW_LINE = suite(
    'if event == "line" and frame.f_lineno not in lines',
    "lines.append(frame.f_lineno)",
    'log("line", case_line(frame.f_lineno))',
)
_LOG_MONITORED = suite(
    "if not (details and isinstance(details[0], (StopIteration, StopAsyncIteration)))",
    'position = case_line(position) if name == "LINE" else position',
    'log(name, code.co_name, position, name == "CALL" or details)',  # a call may hold globals()
)
_EXACT = "tracing same-cpython"

RULES: Rules = {
    "tracer": [
        Rule(0, ""),
        Rule(5, _define_hook(_LOG_EVENT) + "\nsys.settrace(hook)", f"{_EXACT} settrace"),
        Rule(
            1,
            _define_hook("frame.f_trace_opcodes = True", _LOG_OFFSET) + "\nsys.settrace(hook)",
            f"{_EXACT} trace-opcodes",
        ),
        Rule(3, _define_hook(_LOG_EVENT) + "\nsys.setprofile(hook)", f"{_EXACT} setprofile"),
        Rule(4, _define_monitor(_LOG_MONITORED, "cpython-event"), f"{_EXACT} monitoring"),
        Rule(
            3,
            "lines = []\n" + _define_hook(_LOG_NEW_LINE) + "\nsys.settrace(hook)",
            "tracing settrace precise-lines !same-cpython !layouts",
        ),
        Rule(
            1,
            _define_monitor("log(name, code.co_name)", "portable-event"),
            "tracing monitoring !same-cpython",
        ),
    ],
    "portable-event": one_of(f'"{name}"' for name in PORTABLE_EVENTS),
    "cpython-event": [
        Rule(6, "<portable-event>"),
        *one_of(f'"{name}"' for name in CPYTHON_EVENTS),
        *one_of((f'"{name}"' for name in BRANCH_EVENTS), "frame-generator"),  # both are from 3.14
    ],
    "tracer-end": [Rule(1, "<settrace-end>\n<setprofile-end>\n<monitoring-end>")],
    "settrace-end": [Rule(0, ""), Rule(1, "sys.settrace(None)", "tracing settrace")],
    "setprofile-end": [Rule(0, ""), Rule(1, "sys.setprofile(None)", "tracing setprofile")],
    "monitoring-end": [
        Rule(0, ""),
        Rule(
            1,
            f"if sys.monitoring.get_tool({_TOOL_ID}):\n"
            f"    sys.monitoring.set_events({_TOOL_ID}, 0)",
            "tracing monitoring",
        ),
    ],
}
