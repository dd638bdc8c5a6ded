# Rule: The argument of asend goes to the yield. Values sent to the awaitable afterwards go to the
# awaits.
# Source: PEP 525
# Needs: async-generators, await-protocol, coroutines, generator-return


class Pause:
    def __await__(self):
        return (yield "pause")


def run(awaitable):
    try:
        while True:
            print("suspended", awaitable.send(None))
    except StopIteration as stop:
        print("result", stop.value)
    except BaseException as error:
        print("raised", type(error).__name__)


async def body():
    from_yield = yield
    from_await = await Pause()
    yield from_yield, from_await


def main():
    g = body()
    run(g.asend(None))
    op = g.asend("to yield")
    print(op.send(None))
    try:
        op.send("to await")
    except StopIteration as stop:
        print("returned", stop.value)
    run(g.aclose())


main()
