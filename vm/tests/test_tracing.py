"""Trace functions, profilers and monitors must receive CPython's events, in CPython's order."""

import sys

import pytest

import yieldvm

PROGRAM = """
import contextlib

def inner():
    try:
        received = yield 1
        yield received
    except KeyError:
        yield "caught"
    finally:
        len([])
    return 1, 2

def outer():
    result = yield from inner()
    for item in [result, None]:
        if item is None: continue
        yield from item

class Source:
    def __iter__(self): return self
    def __next__(self): raise StopIteration(3)
    def __await__(self): return (yield "awaiting")

def loops():
    for _ in Source(): pass
    for _ in inner(): pass
    for _ in (item for item in "ab"): pass
    yield from Source()
    with contextlib.suppress(KeyError):
        yield
    for args in (), (1,):
        with contextlib.suppress(Exception): fail(*args)
        with contextlib.suppress(Exception): fail()
        with contextlib.suppress(Exception): yield from (fail() for _ in "a")
        with contextlib.suppress(Exception): yield from map(fail, "a")
        with contextlib.suppress(Exception): yield from (next(Source()) for _ in "a")
        with contextlib.suppress(Exception):
            for _ in (fail() for _ in "a"): pass

def fail(): raise OSError

async def stream():
    try:
        yield await Source()
    finally:
        await Source()

async def consumer():
    async for item in stream():
        pass
    await stream().aclose()

def drive():
    list(loops())
    for make in inner, outer, loops, consumer, lambda: stream().asend(None):
        for count in range(4):
            for method, args in ("send", [5]), ("throw", [KeyError]), ("close", []):
                subject = make()
                try:
                    for _ in range(count):
                        subject.send(None)
                    getattr(subject, method)(*args)
                except Exception:
                    pass
                del subject

def describe(value):
    if isinstance(value, (int, str, tuple, BaseException)) and "0x" not in repr(value):
        return repr(value)
    return getattr(value, "__name__", type(value).__name__)

def hook(frame, event, argument):
    argument = argument[1] if event == "exception" else argument
    print(event, frame.f_code.co_name, frame.f_lineno, frame.f_lasti, describe(argument))
    frame.f_trace_opcodes = traces_opcodes
    return hook

def monitor(*names):
    def register(name):
        def callback(code, *args):
            if code.co_filename == "<snippet>":
                print(name, code.co_name, *map(describe, args))
        sys.monitoring.register_callback(1, getattr(sys.monitoring.events, name), callback)
        return 0 if name.startswith("C_") else getattr(sys.monitoring.events, name)
    sys.monitoring.use_tool_id(1, "test")
    try:
        sys.monitoring.set_events(1, sum(map(register, names)))
        drive()
    finally:
        sys.monitoring.set_events(1, 0)
        sys.monitoring.free_tool_id(1)

warnings.simplefilter("ignore")
traces_opcodes = False
"""


@pytest.mark.parametrize("function", ["settrace", "setprofile"])
def test_every_operation_in_every_state(same, function):
    same(PROGRAM + f"sys.{function}(hook)\ntry: drive()\nfinally: sys.{function}(None)")


def test_opcode_events(same):
    same(PROGRAM + "traces_opcodes = True\nsys.settrace(hook)\nlist(outer())\nsys.settrace(None)")


@pytest.mark.parametrize(
    "names",
    [
        "PY_START PY_RESUME PY_YIELD PY_RETURN PY_THROW PY_UNWIND",
        "LINE RAISE RERAISE EXCEPTION_HANDLED STOP_ITERATION",
        "JUMP BRANCH_LEFT BRANCH_RIGHT",
        "INSTRUCTION BRANCH",
        "BRANCH RAISE",
        "CALL C_RETURN C_RAISE",
    ],
)
def test_monitoring(same, names):
    same(PROGRAM + f"monitor(*{names.split()})")


def test_tracing_that_starts_and_stops_inside_a_chain(same):
    same(
        PROGRAM
        + """
def leaf():
    yield
    sys.setprofile(hook)
    yield
    sys.setprofile(None)
    yield
def link(delegate):
    yield from delegate
for _ in link(link(leaf())):
    pass
suspended = [inner(), outer(), outer()]
next(suspended[0]), next(suspended[1])
sys.settrace(hook)
for generator in suspended:
    attempt(generator.send, 1)
sys.settrace(None)
print([list(generator) for generator in suspended])
"""
    )


def test_a_profiler_does_not_see_the_call_that_installs_it(same):
    same("""
        for _ in range(2):
            sys.setprofile(lambda frame, event, argument: print(event, argument.__name__))
            sys.setprofile(None)
            sys.setprofile(lambda frame, event, argument: print(event, argument.__name__))
            sys.setprofile(None)
    """)


def test_an_error_from_a_tracer_is_raised_in_the_frame(same):
    same("""
        def body():
            try: yield 1
            except OSError: yield 2
        for failing in "call", "line", "return":
            def hook(frame, event, argument):
                if frame.f_code is not body.__code__: return None
                if event == failing: raise OSError
                return hook
            sys.settrace(hook)
            attempt(next, body())
            print(sys.gettrace())
    """)


def test_local_events_and_disable(same):
    same("""
        monitoring, events = sys.monitoring, sys.monitoring.events
        def body():
            for number in range(3):
                yield number
        def callback(code, line):
            print(line)
            return monitoring.DISABLE
        monitoring.use_tool_id(1, "test")
        print(monitoring.register_callback(1, events.LINE, callback))
        monitoring.set_local_events(1, body.__code__, events.LINE)
        print(list(body()), list(body()))
        monitoring.restart_events()
        print(list(body()), monitoring.register_callback(1, events.LINE, None) is callback)
        monitoring.free_tool_id(1)
    """)


def test_a_thread_hook(same):
    same("""
        import threading
        def body(): yield
        def hook(frame, event, argument):
            if frame.f_code is body.__code__: print(event)
        threading.setprofile(hook)
        thread = threading.Thread(target=list, args=[body()])
        thread.start()
        thread.join()
        print(threading.getprofile() is hook)
        threading.setprofile(None)
    """)


def test_a_tracer_that_the_host_installed_sees_guest_frames():
    events = []

    def trace(frame, event, argument):
        if frame.f_code.co_filename == "<guest>":
            events.append((event, frame.f_code.co_name))
        return trace

    code = compile("next(n for n in [1])", "<guest>", "exec")
    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        yieldvm.execute(code, {})
        assert sys.gettrace() is trace
    finally:
        sys.settrace(previous)
    assert events[:3] == [("call", "<module>"), ("line", "<module>"), ("call", "<genexpr>")]


def test_each_execution_of_a_code_object_has_the_same_events():
    source = """
def body(): yield from [1, 2]
sys.monitoring.use_tool_id(1, "test")
sys.monitoring.register_callback(1, sys.monitoring.events.LINE, lambda _, line: lines.append(line))
sys.monitoring.set_local_events(1, body.__code__, sys.monitoring.events.LINE)
next(body()), list(body())
sys.monitoring.free_tool_id(1)
"""
    code = compile(source, "<guest>", "exec")
    first, second = [], []
    for lines in first, second:
        yieldvm.execute(code, {"sys": sys, "lines": lines})
    assert first == second == [2]


def test_line_of_a_traced_generator_that_was_thrown_into_before_its_start(same):
    same("""
        def body(): yield
        g = body()
        frame = g.gi_frame
        sys.settrace(lambda *event: None)
        try: g.throw(KeyError)
        except KeyError: sys.settrace(None)
        print(frame.f_lineno)
    """)


def test_wrapper_of_a_coroutine_creates_a_stop_iteration_only_from_send(same):
    same("""
        class Pause:
            def __await__(self): yield
        async def pause(): await Pause()
        def loop(iterator):
            for _ in iterator: yield
        def delegate(iterator): yield from iterator
        def hook(frame, event, argument):
            if event == "exception" and frame.f_code is body.__code__: print(argument[0])
            return hook
        for body in loop, delegate:
            for value in None, 1:
                g = body(pause().__await__())
                next(g)
                sys.settrace(hook)
                attempt(g.send, value)
                sys.settrace(None)
    """)


def test_opcode_events_requested_in_the_first_event_begin_at_the_next_resume(same):
    same("""
        def body():
            yield 1
            yield 2
        def hook(frame, event, argument):
            if frame.f_code is body.__code__:
                print(event, frame.f_lasti)
                if event == "call": frame.f_trace_opcodes = True
                return hook
        sys.settrace(hook)
        list(body())
        sys.settrace(None)
    """)


def test_local_events_end_with_their_tool(same):
    same("""
        monitoring = sys.monitoring
        def body(): yield
        for is_set in True, False:
            monitoring.use_tool_id(3, "test")
            monitoring.register_callback(3, monitoring.events.PY_YIELD, lambda *_: print(is_set))
            monitoring.set_local_events(3, (body if is_set else attempt).__code__, 8)
            list(body())
            monitoring.free_tool_id(3)
    """)


@pytest.mark.parametrize("scope", ["set_events(3,", "set_local_events(3, body.__code__,"])
def test_disabling_an_exception_event(same, scope):
    same(f"""
        monitoring = sys.monitoring
        def body(): yield
        def callback(code, *details):
            if code is body.__code__:
                print("thrown into")
                return monitoring.DISABLE
        monitoring.use_tool_id(3, "test")
        monitoring.register_callback(3, monitoring.events.PY_THROW, callback)
        attempt(lambda: monitoring.{scope} monitoring.events.PY_THROW))
        for _ in range(2):
            attempt(body().throw, KeyError)
            monitoring.restart_events()
        monitoring.free_tool_id(3)
    """)


def test_disabling_one_direction_of_a_branch(same):
    same("""
        monitoring = sys.monitoring
        def body():
            for item in 0, 1, 0:
                if item: yield
        def callback(code, source, target):
            print(source, target)
            return monitoring.DISABLE
        monitoring.use_tool_id(3, "test")
        monitoring.register_callback(3, monitoring.events.BRANCH, callback)
        monitoring.set_local_events(3, body.__code__, monitoring.events.BRANCH)
        list(body())
        monitoring.free_tool_id(3)
    """)


def test_tracing_starts_while_a_loop_is_suspended_in_any_iteration(same):
    same("""
        def body():
            item = 0
            while item < 4:
                item += 1
                yield item
        for create in body, lambda: (item for item in range(4)):
            g = create()
            for count in range(3):
                next(g)
            sys.setprofile(lambda frame, event, _: frame is g.gi_frame and print(event))
            next(g)
            sys.setprofile(None)
    """)


def test_profiler_does_not_see_a_slot_wrapper(same):
    same("""
        async def body(): yield
        a = body()
        sys.setprofile(lambda frame, event, _: event[:2] == "c_" and print(event))
        a.__aiter__()
        sys.setprofile(None)
    """)


def test_line_of_a_generator_expression_that_was_created_under_a_tracer(same):
    same("""
        sys.settrace(lambda *event: None)
        g = (item for item in ())
        sys.settrace(None)
        frame = g.gi_frame
        g.close()
        print(frame.f_lineno)
    """)
