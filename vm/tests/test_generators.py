import pytest

BODIES = {
    "plain": "yield 1; yield 2; return 3",
    "finally": "try: yield 1; yield 2\nfinally: print('finally', repr(sys.exception()))",
    "ignoring": "try: yield 1\nexcept BaseException: yield 2",
    "returning": "try: yield 1\nexcept BaseException: return (3, 4)",
    "handling": "try: 1 / 0\nexcept Exception: yield 1; yield 2; raise",
    "stopping": "yield 1; raise StopIteration(5)",
    "over_list": "print((yield from [1, 2]))",
    "over_generator": "print((yield from inner()))",
    "over_object": "print((yield from Delegate()))",
    "reentrant": "yield attempt(next, g); yield attempt(g.close)",
}
OPERATIONS = [
    "next, g",
    "g.send, 7",
    "g.throw, KeyError",
    "g.throw, KeyError('k')",
    "g.throw, GeneratorExit",
    "g.throw, StopIteration(6)",
    "g.throw, 1",
    "g.close",
]
DELEGATES = """
def inner():
    try:
        return (yield 1), (yield 2)
    except KeyError:
        return 'caught'

class Delegate:
    def __iter__(self): return self
    def __next__(self): return 1
    def throw(self, *args): raise StopIteration(len(args))
    def close(self): raise OSError
"""


@pytest.mark.parametrize("body", BODIES)
def test_every_operation_in_every_state(same, body):
    source = DELEGATES + "def body():\n    " + BODIES[body].replace("\n", "\n    ")
    for operation in OPERATIONS:
        source += f"""
for steps in range(4):
    g = body()
    for _ in range(steps):
        attempt(next, g)
    attempt({operation})
    print(g.gi_suspended, g.gi_running, type(g.gi_yieldfrom).__name__)
    print(g.gi_frame and (g.gi_frame.f_lineno, g.gi_frame.f_lasti))
    del g
"""
    same(source)


def test_each_generator_handles_its_own_exception(same):
    same("""
        def body():
            yield repr(sys.exception())
            try:
                raise KeyError
            except KeyError:
                yield repr(sys.exception())
                yield 1 / 0
        g = body()
        try:
            raise OSError
        except OSError:
            print(next(g), next(g), repr(sys.exception()))
        print(sys.exception())
        attempt(next, g)
    """)


def test_names_and_types(same):
    same("""
        g = (item for item in ())
        print(type(g), g.__name__, g.gi_code.co_name, type(g.gi_frame), type(attempt))
        g.__qualname__ = "renamed"
        print(repr(g).split(" at ")[0], getattr(g, "name", None))
        attempt(setattr, g, "__name__", 1)
        attempt(setattr, g, "gi_running", 1)
        attempt(g.send)
        attempt(g.throw)
        attempt(g.close, None)
    """)


def test_frames(same):
    same("""
        def inner(shared):
            frame = sys._getframe()
            yield frame.f_back.f_code.co_name, (lambda: shared)()
        def outer():
            yield from inner(Token("argument"))
        g = outer()
        print(next(g))
        frame = g.gi_yieldfrom.gi_frame
        print(frame.f_back, sorted(frame.f_locals), frame is frame.f_locals["frame"])
        attempt(next, g)
        print(frame.f_locals["shared"])
        frame.clear()
        print(dict(frame.f_locals))
    """)


def test_writing_f_locals(same):
    same("""
        def body(x):
            yield
            yield x, sorted(locals())
        g = body(1)
        next(g)
        g.gi_frame.f_locals["x"] = 2
        g.gi_frame.f_locals["extra"] = 3
        print(next(g))
    """)


def test_a_generator_links_to_the_thread_that_resumes_it(same):
    same("""
        import threading
        def body():
            while True:
                yield sys._getframe(1).f_code.co_name, repr(sys.exception())
        def resume_in_thread():
            print(next(g))
        g = body()
        try:
            raise KeyError
        except KeyError:
            print(next(g))
            thread = threading.Thread(target=resume_in_thread)
            thread.start()
            thread.join()
    """)


def test_each_level_of_a_chain_sees_how_the_next_one_ended(same):
    same("""
        def leaf():
            while True:
                command = yield [frame.f_lineno for frame in (outer.gi_frame, sys._getframe(2))]
                print(outer.gi_running, outer.gi_yieldfrom, sys._getframe(1).f_lasti)
                if command == "return": return Token("result")
                if command == "raise": raise KeyError
        def link(depth):
            held = Token(f"held {depth}")
            try: print((yield from link(depth - 1) if depth else leaf()))
            except KeyError:
                if depth < 2: raise
                yield "caught"
        for command in "continue", "return", "raise":
            outer = link(3)
            next(outer)
            for _ in range(3):
                attempt(outer.send, command)
                print(outer.gi_frame and outer.gi_frame.f_lasti)
    """)
