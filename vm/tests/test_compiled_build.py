"""The ways in which code compiled by mypyc is known to crash or to differ from interpreted code."""

import traceback

import pytest

import yieldvm


def test_a_finaliser_can_read_the_attribute_being_replaced(run_isolated):
    output = run_isolated("""
        class Observer(Exception):
            def __del__(self):
                print(g.gi_frame, f.__defaults__)
        class Name(str):
            def __del__(self):
                print(g.__name__)
        def body(observer):
            yield
        def f(a=None): pass
        g = body(Observer())
        list(g)
        f.__defaults__ = (Observer(),)
        f.__defaults__ = (1,)
        g.__name__ = Name("old")
        g.__name__ = "new"
    """)
    assert output == "None (None,)\nNone (1,)\nnew\n"


def test_deleting_an_attribute_that_has_a_setter(same):
    same("""
        g = (item for item in ())
        for subject, name in (g, "__name__"), (g, "__qualname__"), (g.gi_frame, "f_lineno"):
            attempt(delattr, subject, name)
        attempt(delattr, attempt, "__name__")
        for line in 1, None:
            attempt(setattr, g.gi_frame, "f_lineno", line)
    """)


RECURSIONS = {
    "calls": "def f(): f()",
    "delegation": "def g(): yield from g()\ndef f(): next(g())",
    "awaiting": "async def c(): await c()\ndef f(): c().send(None)",
    "handlers": "def f():\n try: 1 / 0\n except ZeroDivisionError: f()",
    "builtins": "def g(): yield list(g())\ndef f(): next(g())",
    "sort_keys": "def f(item=0): sorted([0], key=f)",
    "constructors": "class f:\n def __init__(self): f()",
}


@pytest.mark.parametrize("kind", RECURSIONS)
def test_infinite_recursion_is_an_error(run_isolated, kind):
    # Uncompiled, the host's limit is the only guard of the C stack, as it is for any Python code.
    limits = [1000, 10**6] if yieldvm.COMPILED else [1000]
    # On the main thread's large stack, a chain of contexts would take quadratic time.
    main_limits = [1000] if kind == "handlers" else limits
    output = run_isolated(f"""
import threading
{RECURSIONS[kind]}
def run():
    try:
        f()
    except RecursionError:
        print("stopped")
for limit in {main_limits}:
    sys.setrecursionlimit(limit)
    run()
for limit in {limits}:
    sys.setrecursionlimit(limit)
    threading.stack_size(1 << 20 if limit > 1000 else 0)
    thread = threading.Thread(target=run)
    thread.start()
    thread.join()
""")
    assert output == "stopped\n" * len(main_limits + limits)


def test_a_long_chain_of_generators_is_freed(run_isolated):
    assert "end" in run_isolated("""
        sys.unraisablehook = lambda report: None
        def link(rest):
            for _ in [rest]:
                del rest
                yield
        chain = None
        for _ in range(30_000):
            chain = link(chain)
            next(chain)
        del chain
        print("end")
    """)


def test_errors_in_a_collection_are_reported_one_by_one(same):
    same("""
        def body(error):
            try:
                me = yield
                yield
            finally:
                raise error
        for error in KeyError, OSError:
            g = body(error)
            next(g)
            g.send(g)
        del g
        gc.collect()
    """)


def test_weak_references_clear_before_finalisation(same):
    same("""
        def body():
            try:
                yield
            finally:
                print("finally", reference())
        g = body()
        next(g)
        reference = weakref.ref(g, lambda _: print("callback"))
        del g
    """)


def test_the_vms_own_handlers_leak_into_no_context(same):
    same("""
        class Exhausted:
            def __iter__(self): return self
            def __next__(self): raise StopIteration
        def body():
            yield from Exhausted()
            print(sys.exception())
            cell
            cell = lambda: cell
        attempt(next, body())
    """)


def test_the_host_sees_the_guests_traceback_entries_alone():
    namespace = {}
    yieldvm.execute(compile("def body():\n yield\n 1 / 0", "<guest>", "exec"), namespace)
    generator = namespace["body"]()
    next(generator)
    with pytest.raises(ZeroDivisionError) as raised:
        generator.send(None)
    entries = traceback.extract_tb(raised.tb)
    assert [(entry.filename, entry.lineno, entry.colno) for entry in entries[1:]] == [
        ("<guest>", 3, 1)
    ]


def test_functions_take_attributes(same):
    same("""
        import functools
        def original(): "Doc."
        original.tag = 1
        wrapper = functools.wraps(original)(lambda: None)
        print(wrapper.__name__, wrapper.__doc__, sorted(vars(wrapper)))
    """)


def test_a_busy_loop_runs_signal_handlers_and_other_threads(run_isolated):
    assert "end" in run_isolated("""
        import signal, threading
        seen = []
        signal.signal(signal.SIGALRM, lambda *_: seen.append(1))
        signal.setitimer(signal.ITIMER_REAL, 0.01)
        threading.Timer(0.01, seen.append, [2]).start()
        while len(seen) < 2:
            pass
        print("end")
    """)


def test_tracebacks_of_long_functions_are_safe_under_a_profiler(run_isolated):
    assert "end" in run_isolated("""
        import sys
        exec("def long():\\n" + "    x = [1, 2]\\n" * 600 + "    1 / 0")
        sys.setprofile(lambda *event: None)
        sys.settrace(lambda *event: None)
        for _ in range(3):
            attempt(long)
        print("end")
    """)
