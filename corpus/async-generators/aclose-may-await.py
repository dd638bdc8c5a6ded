# Rule: Cleanup code may await during aclose. The awaitable then completes with None.
# Source: Language reference, Asynchronous generator-iterator methods; PEP 525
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
        yield 1
    finally:
        await Pause()
        await Pause()
        print("cleaned")


def main():
    g = body()
    run(g.__anext__())
    run(g.aclose())
    run(g.__anext__())


main()
