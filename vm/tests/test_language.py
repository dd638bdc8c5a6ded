import sys

import pytest


def test_calls(same):
    same("""
        def f(a, /, b, c=3, *rest, d, e=5, **more):
            return a, b, c, rest, d, e, more
        def plain(self, other=2):
            return self, other
        print(f(1, 2, d=4), f(1, 2, 3, 4, d=0, a=9), f(*"xy", **{"d": 1}), plain.__call__(self=1))
        for call in (
            lambda: f(), lambda: f(1, 2), lambda: f(1, 2, b=2, d=1), lambda: plain(1, 2, 3),
            lambda: plain(othre=1), lambda: plain(*1), lambda: plain(**1), lambda: plain(**{1: 1}),
            lambda: plain(self=1, **{"self": 2}),
        ):
            attempt(call)
    """)


def test_function_attributes(same):
    same("""
        def f(a: int = 1) -> str:
            "Doc."
            return a
        f.name = "mine"
        f.__defaults__ = (2,)
        print(f(), f.__doc__, f.__module__, f.__annotations__, vars(f))
        f.__code__ = (lambda a: -a).__code__
        print(f(), types.FunctionType(f.__code__, {})(3))
        attempt(setattr, f, "__defaults__", 1)
    """)


def test_variables(same):
    same("""
        def f():
            x = cell = 1
            def g():
                nonlocal cell
                del cell
                return cell
            attempt(g)
            del x
            return (1 +
                    x)
        attempt(f)
        attempt(lambda: missing)
        def scopes(a):
            class Inner:
                b = a
                names = dir()
            return Inner.names, locals()["a"], eval("a + 1"), "scopes" in globals()
        print(scopes(1))
        exec("made = (n for n in range(2))")
        print(type(made), list(made))
    """)


def test_classes(same):
    same("""
        class Base:
            def __init_subclass__(cls, tag=None): print(cls.__name__, tag)
            def __class_getitem__(cls, item): return item
            def method(self): return "base"
        class Meta(type):
            def __prepare__(name, bases, **keywords): return {"given": 1}
        class Derived(Base, metaclass=Meta, tag=1):
            copy: int = given
            def method(self): return super().method(), __class__.__name__
        print(Derived().method(), Derived[2], Derived.copy, type("Made", (), {}).__module__)
        attempt(lambda: super())
    """)


def test_expressions(same):
    same("""
        a, *b, c = range(5)
        d = {**{1: 2}, "k": [*b, a][1:], 3: {*b, c}}
        d["k"][:1] = -a, +c, ~c, not c
        del d[1]
        print(d, f"{a!r:>{c}}{b}", a < c <= 4 != b, a or c and b, c in b, a is not None, 7 // 2)
        print([x * y for x in b for y in b if x != y], {x: x for x in b}, {x % 2 for x in b})
        for bad in (1, [1], (1, 2, 3)):
            try:
                x, y = bad
            except Exception as error:
                print(error)
    """)


def test_exceptions(same):
    same("""
        class Manager:
            def __enter__(self): return self
            def __exit__(self, kind, error, traceback): print(kind, traceback.tb_lineno)
        def nested():
            try:
                with Manager():
                    assert 0, "message"
            except (OSError, AssertionError) as error:
                raise KeyError from error
            finally:
                print(repr(sys.exception()))
        def grouped():
            try:
                raise ExceptionGroup("group", [KeyError(), OSError()])
            except* KeyError as group:
                print(group.split(lambda error: True))
        def bare(): raise
        def no_manager():
            with 1: pass
        for function in nested, grouped, bare, no_manager:
            attempt(function)
    """)


def test_match(same):
    same("""
        for value in [1, 2, 3], {"a": 1, "b": 2}, 1j, "text":
            match value:
                case [first, *rest]: print(first, rest)
                case {"a": a, **rest}: print(a, rest)
                case complex(imag=part): print(part)
                case _: print("other")
    """)


def test_the_library(same):
    same("""
        import collections, contextlib, functools, inspect, itertools, logging, traceback
        from os.path import *
        @contextlib.contextmanager
        def manager(a, b=1):
            yield a
        def body(a):
            yield a
            raise KeyError
        g = body(1)
        print(inspect.signature(manager), inspect.isgeneratorfunction(body), inspect.isgenerator(g))
        print(list(itertools.islice(g, 1)), inspect.getgeneratorstate(g))
        print(inspect.getgeneratorlocals(g), inspect.currentframe().f_lineno, basename("a/b"))
        print(collections.namedtuple("Pair", "a b").__module__, logging.root.findCaller()[:3])
        try:
            with manager(1):
                next(g)
        except KeyError:
            print(traceback.format_exc())
    """)


def test_type_parameters(same):
    same("""
        type Pair[T] = tuple[T, Later]
        def f[T: Later, *Ts, **P](x: T): pass
        class Box[T: (int, str)]: pass
        Later = int
        print(Pair.__value__, Pair.__module__, f.__type_params__[0].__bound__, Box.__orig_bases__)
    """)


def test_templates(same):
    same("print(t'{1!r:>3} and {2}')")


@pytest.mark.skipif(sys.version_info < (3, 15), reason="new in Python 3.15")
def test_lazy_imports(same):
    same("""
        lazy import colorsys
        lazy from fractions import Fraction
        lazy import no_such_module
        print(type(globals()["colorsys"]), colorsys.__name__, (lambda: Fraction(1, 2))())
        print(type(globals()["colorsys"]))
        lazy from json import no_such_name
        for use in (lambda: no_such_module), (lambda: no_such_name):
            try:
                use()
            except ImportError as error:
                entry = error.__cause__.__traceback__
                print(entry.tb_frame.f_code.co_name, entry.tb_lineno)
        __lazy_modules__ = ["netrc"]
        import netrc
        print(type(globals()["netrc"]))
    """)


@pytest.mark.skipif(sys.version_info < (3, 15), reason="new in Python 3.15")
def test_frozendict_sentinel_and_unpacking_comprehensions(same):
    same("""
        namespace = frozendict(item=1, __builtins__=__builtins__)
        attempt(lambda: list(eval("(item for _ in range(2))", namespace)))
        attempt(lambda: exec("global item; item = 2", namespace, {}))
        print(sentinel("MISSING").__module__)
        print(list((*pair for pair in [(1, 2), [3]])), {**part for part in [{1: 2}, {3: 4}]})
    """)


def test_deferred_annotations(same):
    same("""
        import annotationlib
        def body(item: Missing) -> int:
            yield
        attempt(lambda: body.__annotations__)
        print(body.__annotate__.__qualname__)
        Missing = str
        print(annotationlib.get_annotations(body))
    """)


def test_a_type_alias_as_a_string(same_script):
    same_script("""
        import annotationlib
        type Alias = list[Later]
        print(annotationlib.call_evaluate_function(Alias.evaluate_value, annotationlib.Format(4)))
    """)
