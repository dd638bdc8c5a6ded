# Rule: An exception thrown into an awaitable in flight is raised at the await. If the body then
# yields, that completes the awaitable.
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
    try:
        await Pause()
    except KeyError:
        yield "recovered"
    yield "next"


def main():
    g = body()
    op = g.__anext__()
    op.send(None)
    try:
        op.throw(KeyError(1))
    except StopIteration as stop:
        print("returned", stop.value)
    run(g.__anext__())
    run(g.aclose())


main()
