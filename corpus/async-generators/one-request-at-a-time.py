# Rule: While one awaitable is in flight, a second raises RuntimeError, and the first can still
# finish.
# Source: PEP 525; Language reference, Asynchronous generator-iterator methods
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
    yield await Pause()


def main():
    g = body()
    first = g.__anext__()
    first.send(None)
    run(g.__anext__())
    run(g.athrow(KeyError(1)))
    run(g.aclose())
    try:
        first.send("reply")
    except StopIteration as stop:
        print("returned", stop.value)


main()
