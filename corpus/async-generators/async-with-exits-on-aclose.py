# Rule: aclose awaits the __aexit__ of an async with block that encloses the yield.
# Source: Language reference, The async with statement; Language reference, Asynchronous
# generator-iterator methods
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


class Slow:
    async def __aenter__(self):
        return 1

    async def __aexit__(self, kind, error, traceback):
        await Pause()
        print("exit", kind.__name__)


async def body():
    async with Slow() as value:
        yield value


def main():
    g = body()
    run(g.__anext__())
    run(g.aclose())


main()
