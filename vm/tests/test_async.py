import pytest

SUSPEND = """
@types.coroutine
def suspend():
    return (yield "paused")
"""


def test_coroutines(same):
    same(
        SUSPEND
        + """
async def inner():
    return await suspend()
async def outer(awaited):
    return await awaited
for method, args in ("send", [1]), ("throw", [KeyError]), ("close", []):
    c = outer(inner())
    attempt(c.send, 1)
    attempt(c.send, None)
    print(type(c), c.cr_await.__name__, c.cr_suspended, c.cr_origin)
    attempt(outer(c).send, None)
    attempt(getattr(c.__await__(), method), *args)
    attempt(c.send, None)
attempt(outer(1).send, None)
"""
    )


@pytest.mark.parametrize("use", ["asend(1)", "athrow(KeyError)", "aclose()"])
@pytest.mark.parametrize("cleanup", ["pass", "await suspend()", "yield 'late'", "return"])
@pytest.mark.filterwarnings("ignore:'return' in a 'finally' block")
def test_awaitables_of_an_async_generator(same, use, cleanup):
    same(
        SUSPEND
        + f"""
async def body():
    try:
        yield "first"
        yield await suspend()
    finally:
        {cleanup}
a = body()
attempt(a.__anext__().send, None)
awaitable = a.{use}
print(type(awaitable))
for _ in range(3):
    attempt(awaitable.send, None)
    print(a.ag_running, a.ag_frame is None)
"""
    )


def test_hooks_can_resurrect_a_generator(same):
    same("""
        async def body(held):
            try:
                yield
            finally:
                print("finally")
        hooks, resurrected = sys.get_asyncgen_hooks(), []
        sys.set_asyncgen_hooks(lambda a: print("first", a.__name__), resurrected.append)
        a = body(Token("held"))
        attempt(a.asend(None).send, None)
        sys.set_asyncgen_hooks(*hooks)
        del a
        attempt(resurrected[0].aclose().send, None)
        print("end")
    """)


def test_a_coroutine_that_is_never_awaited_warns(same):
    same("""
        async def never_awaited(): pass
        with warnings.catch_warnings(record=True) as seen:
            warnings.simplefilter("always")
            never_awaited()
        print([(str(warning.message), warning.filename, warning.lineno) for warning in seen])
    """)


def test_asyncio(same):
    same("""
        import asyncio, contextlib
        async def count():
            for number in range(3):
                yield await asyncio.sleep(0, number)
        @contextlib.asynccontextmanager
        async def manager():
            try:
                yield
            except KeyError:
                print("suppressed")
        @types.coroutine
        def old_style():
            yield
            return "old"
        async def main():
            async with manager():
                raise KeyError
            print([number async for number in count()], await anext(count(), None))
            print(await asyncio.wait_for(old_style(), None))
            task = asyncio.create_task(asyncio.sleep(60))
            task.cancel()
            print(await asyncio.gather(task, return_exceptions=True))
        asyncio.run(main())
    """)


def test_anext_is_right_where_some_cpythons_crash(run_isolated):
    output = run_isolated("""
        class Exhausted:
            def __anext__(self):
                raise StopAsyncIteration
        async def empty():
            return
            yield
        attempt(anext, Exhausted(), 1)
        attempt(anext(empty(), (1, 2)).send, None)
    """)
    assert [line.split(" None")[0] for line in output.splitlines()] == [
        "raises StopAsyncIteration()",
        "raises StopIteration((1, 2))",
    ]
