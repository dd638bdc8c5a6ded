"""Host code that reads the calling frame, and guest code that reads the host's."""


def test_library_frames_are_in_the_stack(same):
    same("""
        import contextlib, inspect, traceback
        def get_names(frame):
            return [frame.f_code.co_name, *([] if frame is top else get_names(frame.f_back))]
        @contextlib.contextmanager
        def manager():
            print(get_names(sys._getframe()), sys._getframe(1) is sys._getframe().f_back)
            print([entry.name for entry in traceback.extract_stack(limit=4)])
            yield inspect.stack()[2].frame.f_locals["held"]
        def caller(held):
            with manager() as value: print(value)
        top = sys._getframe()
        caller(1)
    """)


def test_a_host_frame_keeps_its_guest_caller(same):
    same("""
        import json
        def caller(held):
            try: json.loads("{")
            except ValueError as error: return error.__traceback__.tb_next
        kept = caller(Token("held"))
        print(kept.tb_frame.f_code.co_name, kept.tb_frame.f_back.f_locals["held"])
        del kept
        print("end")
    """)


def test_clear_frames(same):
    same("""
        import traceback
        def body(held): yield
        g = body(Token("held"))
        frame = g.gi_frame
        try: g.throw(KeyError)
        except KeyError as error: traceback.clear_frames(error.__traceback__.tb_next)
        print(dict(frame.f_locals))
    """)


def test_the_call_graph_of_asyncio(same):
    same("""
        import asyncio
        async def leaf():
            print([entry.frame.f_code.co_name for entry in asyncio.capture_call_graph().call_stack])
            print(asyncio.format_call_graph().count("async "))
        async def main(): await leaf()
        asyncio.run(main())
    """)


def test_current_frames(same):
    same("""
        import threading
        def body(): yield sys._current_frames()[threading.get_ident()] is sys._getframe()
        print(next(body()))
    """)


def test_coroutine_origins_include_host_frames(same):
    same("""
        import contextlib
        async def body(): pass
        sys.set_coroutine_origin_tracking_depth(3)
        coroutine = contextlib.ExitStack().enter_context(
            contextlib.contextmanager(lambda: (yield body()))()
        )
        sys.set_coroutine_origin_tracking_depth(0)
        print(coroutine.cr_origin, coroutine.close())
    """)


def test_objects_that_record_their_module(same):
    same("""
        import abc, enum, typing
        class Meta(type):
            def __new__(cls, *args): return super().__new__(cls, *args)
        created = [
            Meta("A", (), {}), abc.ABCMeta("B", (), {}), enum.Enum("C", "x"), typing.TypeVar("D"),
            typing.TypeAliasType("E", int), typing.NewType("F", int), typing.NamedTuple("G", []),
        ]
        print([item.__module__ for item in created])
    """)


def test_audit_hooks_see_the_guests_events_alone(same_script):
    same_script("""
        def body(x=1):
            try: yield
            except KeyError: yield sys._getframe().f_code.co_name
        async def coroutine(): pass
        events = []
        sys.addaudithook(lambda event, args: events.append((event, type(args[0]), *args[1:2])))
        g, c = body(), coroutine()
        g.gi_frame, g.gi_code, c.cr_code, c.close(), next(g), g.throw(KeyError)
        try: body(1, 2)
        except TypeError as error: error.__traceback__.tb_frame
        class Derived: first, *rest = range(3)
        body.__code__, id(g), eval("1"), weakref.ref(g)
        body.__defaults__ = (2,)
        sys.audit("custom", 1)
        print(*events, sep="\\n")
    """)


def test_a_signal_handler_receives_the_guests_frame(same_script):
    same_script("""
        import signal
        signal.signal(signal.SIGUSR1, lambda number, frame: print(frame.f_code.co_name))
        def body(): yield signal.raise_signal(signal.SIGUSR1)
        def outer(): yield from body()
        next(outer())
    """)


def test_a_name_error_suggests_a_local_variable(same):
    same("""
        import traceback
        def body(colour): yield color
        try: next(body(1))
        except NameError as error: print(traceback.format_exception(error)[-1])
    """)
