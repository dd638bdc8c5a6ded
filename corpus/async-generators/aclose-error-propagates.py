# Rule: An exception raised by cleanup code comes out of the aclose awaitable.
# Source: Language reference, Asynchronous generator-iterator methods
# Needs: async-generators, await-protocol, coroutines, generator-exit, generator-return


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
    except GeneratorExit:
        await Pause()
        raise KeyError(2)


def main():
    g = body()
    run(g.__anext__())
    run(g.aclose())
    run(g.__anext__())


main()
