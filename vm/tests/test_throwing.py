"""Corners of `throw`, `raise` and finalisers."""

import traceback
import warnings

import pytest

import yieldvm

pytestmark = pytest.mark.filterwarnings("ignore:the .type, exc, tb. signature")


def test_which_traceback_a_three_argument_throw_leaves(same):
    same("""
        class Broken(KeyError):
            def __new__(cls, *arguments): pass
        def used():
            try: raise KeyError
            except KeyError as error: return error
        def given():
            try: raise OSError
            except OSError as error: return error.__traceback__
        def plain(): yield
        def catching():
            try: yield
            finally: pass
        def passing(inner): yield from inner
        def handling(inner):
            try: raise ValueError
            except ValueError: yield from inner
        for make in (
            plain,
            lambda: handling([1]),
            lambda: handling(plain()),
            lambda: handling(catching()),
            lambda: handling(passing(plain())),
            lambda: handling(handling(plain())),
            lambda: passing(handling(plain())),
        ):
            for arguments in (
                (KeyError, used()),
                (KeyError, used(), given()),
                (used(), None, given()),
                (KeyError, KeyError, given()),
                (OSError, used(), given()),
                (Broken, 1, given()),
            ):
                generator = make()
                next(generator)
                attempt(generator.throw, *arguments)
    """)


def test_a_cause_class_that_makes_none(same):
    same("""
        class Broken(KeyError):
            def __new__(cls): pass
        def fail(): raise KeyError from Broken
        attempt(fail)
    """)


def test_what_a_finaliser_sees_while_a_thrown_error_is_chained(same):
    same("""
        class Observer:
            def __del__(self):
                print(generator.gi_running, generator.gi_suspended, not generator.gi_frame.f_back)
        def handling():
            try: raise ValueError
            except ValueError: yield
        generator = handling()
        next(generator)
        error = KeyError()
        error.__context__ = OSError(Observer())
        attempt(generator.throw, error)
    """)


def test_a_loop_whose_iterator_loses_its_next_method(same):
    same("""
        class Source:
            def __iter__(self): return self
            def __next__(self): return 1
        def loop():
            for _ in Source(): del Source.__next__
        attempt(loop)
    """)


def test_a_frame_knows_its_generator_during_a_collection(same):
    same("""
        class Observer:
            def __del__(self): print(kept.f_generator is not None)
        def body():
            global kept
            kept = sys._getframe()
            yield
        cycle = [Observer(), body()]
        next(cycle[1])
        cycle.append(cycle)
        del cycle
        gc.collect()
    """)


def test_a_kept_frame_keeps_its_extra_locals_through_a_collection(same):
    same("""
        def body(): yield
        cycle = [body()]
        kept = cycle[0].gi_frame
        kept.f_locals["extra"] = Token("extra")
        cycle.append(cycle)
        del cycle
        gc.collect()
        print("collected")
        del kept
        print("end")
    """)


def test_when_a_three_argument_throw_frees_the_old_traceback(same):
    same("""
        class Observer:
            def __del__(self): print("freed", generator.gi_running)
        def fail(observer): raise KeyError
        def catching():
            try: yield
            except KeyError: print("caught")
            yield
        generator = catching()
        next(generator)
        try: fail(Observer())
        except KeyError as error: generator.throw(KeyError, error)
    """)


def test_raising_a_class_that_makes_another_exception(same):
    same("""
        class Broken(KeyError):
            def __new__(cls, *arguments): return OSError(*arguments)
        def fail():
            try: raise ValueError
            except ValueError: raise Broken from IndexError()
        attempt(fail)
    """)


def test_anext_with_a_close_that_is_not_callable(same):
    same("""
        class Source:
            close = None
            def __next__(self): pass
            def __await__(self): return self
            def __anext__(self): return self
        attempt(anext(Source(), None).close)
    """)


def test_a_finaliser_raises_the_error_that_is_propagating(same):
    same("""
        saved = KeyError()
        def inner():
            try: yield
            finally: raise saved
        def outer():
            for _ in inner(): raise saved
            yield
        attempt(next, outer())
    """)


def test_a_finaliser_run_by_aclose_sees_no_exception_being_handled(same):
    same("""
        import sys
        class Token:
            def __del__(self): print(sys.exc_info()[0])
        async def body(token): yield
        attempt(body(Token()).aclose().send, None)
    """)


def test_an_error_keeps_the_traceback_that_it_was_reported_with(same):
    same("""
        import sys, traceback
        sys.unraisablehook = lambda report: None
        saved = KeyError()
        class Token:
            def __del__(self): raise saved
        def body():
            try: raise IndexError
            finally: yield
        def closing():
            try: yield
            finally: raise saved
        Token()
        next(closing())
        g = body()
        next(g)
        try: g.throw(saved)
        except KeyError: print([line for _, line in traceback.walk_tb(saved.__traceback__)])
    """)


def test_a_replaced_traceback_lives_until_a_handler_catches_the_error(same):
    same("""
        import sys, warnings
        warnings.simplefilter("ignore")
        class Observer:
            def __del__(self): print("freed", sys.exc_info()[0])
        def failed():
            try: (lambda held: (yield))(Observer()).throw(KeyError)
            except KeyError as error: return error.with_traceback(error.__traceback__.tb_next)
        def inner():
            try: yield
            finally: print("finally")
        def outer():
            try: raise IndexError
            finally: yield from inner()
        g = outer()
        next(g)
        for _ in "suspended", "finished":
            try: g.throw(KeyError, failed())
            except KeyError: print("caught")
    """)


def test_a_delegate_may_raise_the_error_whose_traceback_was_thrown(same):
    same("""
        import traceback, warnings
        warnings.simplefilter("ignore")
        def inner():
            try: yield
            except KeyError: pass
            raise
        def outer():
            try: raise IndexError
            finally: yield from inner()
        g = outer()
        next(g)
        try: inner().throw(ValueError)
        except ValueError as error:
            try: g.throw(KeyError, 1, error.__traceback__)
            except BaseException as raised:
                print([line for _, line in traceback.walk_tb(raised.__traceback__)])
    """)


def test_a_loop_ends_when_a_lambda_leaks_stop_iteration(same):
    same("""
        def loop():
            for _ in (lambda: (yield next(iter(()))))(): pass
            return "ended"
        attempt(loop)
    """)


def test_a_warning_raised_into_host_code_has_no_extra_entries():
    def host_step(generator):
        with pytest.raises(DeprecationWarning) as raised, warnings.catch_warnings(action="error"):
            generator.throw(KeyError, 1)
        return [frame.f_code.co_filename for frame, _ in traceback.walk_tb(raised.tb)]

    source = "def body():\n    yield\ndef caller():\n    return step(body())\nfiles = caller()"
    namespace = {"step": host_step}
    yieldvm.execute(compile(source, "<guest>", "exec"), namespace)
    assert namespace["files"] == [__file__]


def test_a_metaclass_decides_whether_an_exception_is_normalised(same):
    same("""
        class Meta(type):
            def __subclasscheck__(cls, other):
                print("check", other.__name__)
                return verdict
        class Error(Exception, metaclass=Meta):
            def __init__(self, *args): print("init", args, g.gi_running)
        def body(): yield
        def fail(error): raise error
        for verdict in True, False:
            for args in (Error,), (Error, KeyError(1)), (Error, (1, 2)):
                g = body()
                next(g)
                attempt(g.throw, *args)
            attempt(fail, Error)
    """)


def test_overridden_attributes_of_an_exception_are_not_read(same):
    same("""
        class Hostile(Exception):
            def __getattribute__(self, name):
                print("read", name)
                return super().__getattribute__(name)
            def __setattr__(self, name, value): print("write", name)
        class Classes(tuple):
            def __iter__(self): return iter([OSError])
        def body():
            try: raise Hostile
            except Classes([Hostile]): yield
        g = body()
        next(g)
        try: g.throw(Hostile())
        except Hostile: print("caught")
    """)


def test_forwarding_does_not_count_towards_the_recursion_limit(same_script):
    same_script("""
        def delegate(depth):
            try: yield from delegate(depth - 1) if depth else [1]
            except KeyError: yield "caught"
        sys.setrecursionlimit(5000)
        closed, thrown = delegate(1500), delegate(1500)
        next(closed), next(thrown)
        sys.setrecursionlimit(200)
        print(thrown.throw(KeyError), closed.close(), thrown.close(), sys.getrecursionlimit())
    """)


def test_a_throw_to_a_host_coroutine_warns_once(same):
    same("""
        import asyncio
        async def body(): await asyncio.sleep(0)
        coroutine = body()
        coroutine.send(None)
        with warnings.catch_warnings(record=True, action="always") as seen:
            try: coroutine.throw(KeyError, 17)
            except KeyError as error: print(repr(error), len(seen))
    """)


def test_a_handled_exception_does_not_outlive_a_host_call(same):
    same("""
        import contextlib
        @contextlib.contextmanager
        def manager():
            try: 1 / 0
            except ZeroDivisionError: pass
            yield sys.exception()
        try: raise KeyError
        except KeyError:
            with manager() as handled: print(repr(handled))
        with manager() as handled: print(repr(handled))
    """)
