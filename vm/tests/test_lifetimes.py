import gc
import sys

import yieldvm
from yieldvm.bytecode.program import PROGRAM_CACHE_SIZE


def test_variables_are_freed_in_order(same):
    same("""
        def body(a):
            b = Token("b")
            print([Token("on the stack"), (yield)])
        for end in (lambda g: g.close(), lambda g: attempt(g.throw, KeyError), lambda g: None):
            g = body(Token("a"))
            next(g)
            end(g)
            del g
            print("dropped")
    """)


def test_a_callee_owns_its_arguments(same):
    same("""
        def callee(value):
            del value
            print("after")
        callee(Token("positional"))
        callee(value=Token("keyword"))
        callee(*[Token("starred")])
        Token("left") == Token("right")
    """)


def test_a_host_callee_owns_its_arguments():
    events = []

    def host(value):
        del value
        events.append("after")

    source = "class Token:\n def __del__(self): events.append('freed')\nhost(Token())"
    yieldvm.execute(compile(source, "<guest>", "exec"), {"host": host, "events": events})
    assert events == ["freed", "after"]


def test_a_traceback_keeps_its_frames(same):
    same("""
        def fail(held):
            raise KeyError
        try:
            fail(Token("held"))
        except KeyError as error:
            kept = error.__traceback__.tb_next
        print(kept.tb_frame.f_locals["held"], kept.tb_frame.f_back is sys._getframe())
        del kept
        print("end")
    """)


def test_a_generator_that_ignores_generator_exit_is_still_freed(same):
    same("""
        def body(held):
            try:
                yield
            except GeneratorExit:
                yield
        g = body(Token("held"))
        next(g)
        del g
        print("end")
    """)


def test_a_kept_frame_does_not_keep_its_generator(same):
    same("""
        class Observer:
            def __del__(self):
                print("line", frame.f_lineno)
        def body(observer):
            try:
                me = yield
                yield
            finally:
                print("finalised")
        g = body(Observer())
        next(g)
        g.send(g)
        frame = g.gi_frame
        del g
        gc.collect()
        print("end")
    """)


def test_a_swallowed_stop_iteration_keeps_what_it_does_in_cpython(same):
    same("""
        class Stopper:
            def __iter__(self): return self
            def __next__(self):
                held, error = Token("held"), StopIteration()
                raise error
        def body():
            yield from Stopper()
        for _ in Stopper(): pass
        print("between")
        list(body())
        print("end")
    """)


def test_a_frame_kept_by_a_traceback_frees_its_function_first(same):
    same("""
        def body(shared):
            return (1 / 0 if shared else 0 for item in [Token("item")])
        attempt(next, body(Token("shared")))
    """)


def test_no_cycles_and_no_growth():
    source = """
def body():
    try:
        yield from (item for item in range(3))
    except KeyError:
        yield
g = body()
next(g), g.gi_frame.f_locals, g.throw(KeyError), g.close()
"""

    def count_blocks_after(runs):
        for _ in range(runs):
            namespace = {}
            yieldvm.execute(compile(source, "<guest>", "exec"), namespace)
            namespace.clear()
        return sys.getallocatedblocks()

    count_blocks_after(1)
    gc.collect()
    gc.disable()
    try:
        before = count_blocks_after(PROGRAM_CACHE_SIZE)
        assert count_blocks_after(10 * PROGRAM_CACHE_SIZE) - before < 800
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_a_finaliser_may_refresh_the_locals_that_are_being_refreshed(same):
    same("""
        class Advancer:
            def __del__(self):
                print("freed")
                if not g.gi_running:
                    print(next(g, None), len(frame.f_locals))
        def body(x):
            yield
            x = Advancer()
            yield
            x = None
            yield
        g = body(Advancer())
        frame = g.gi_frame
        for _ in range(2):
            next(g, None)
            print(len(frame.f_locals))
    """)


def test_a_delegates_result_from_a_throw_and_the_callers_variables_are_freed_in_order(same):
    same("""
        def inner():
            try: yield
            except KeyError: return Token("result")
        def outer(held): yield from inner()
        g = outer(Token("argument"))
        next(g)
        attempt(g.throw, KeyError)
    """)


def test_the_order_in_which_athrow_frees_its_arguments(same):
    same("""
        warnings.simplefilter("ignore")
        async def body(): yield
        g = body()
        for names in "a", "ab", "abc":
            g.athrow(*map(Token, names))
        attempt(g.athrow(KeyError, 1, None).send, None)
    """)


def test_the_finaliser_of_a_delegates_result_may_finish_the_generator(same):
    same("""
        class Closer:
            def __del__(self): attempt(g.close)
        class Source:
            def __iter__(self): return self
            def __next__(self): return 1
            def throw(self, error): raise StopIteration(Closer())
        def body():
            yield from Source()
            yield 2
        g = body()
        next(g)
        attempt(g.throw, KeyError)
    """)


def test_cycle_through_a_frame_is_collected_after_an_earlier_call_was_frozen(same):
    same("""
        def body(token):
            itself = yield
            yield
        list(body(None))
        gc.freeze()
        g = body(Token("in a cycle"))
        next(g)
        g.send(g)
        del g
        gc.collect()
        print("collected")
    """)


def test_frame_has_its_generator_while_an_error_unwinds_it(same):
    same("""
        class Observer:
            def __del__(self): print(g.gi_frame.f_generator is g)
        def body(): yield (Observer(), 1 / 0)
        g = body()
        attempt(next, g)
    """)


def test_unraisable_error_without_a_traceback_gets_the_current_host_frame(same):
    same("""
        import contextlib
        def body():
            try: yield
            finally: yield
        def create_started():
            g = body()
            next(g)
            return g
        sys.unraisablehook = lambda report: print(report.exc_traceback.tb_frame.f_code.co_name)
        with contextlib.ExitStack() as stack:
            stack.callback(create_started)
    """)
