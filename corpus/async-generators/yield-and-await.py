# Rule: An await in an async generator suspends the awaitable, and a yield completes it.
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
    await Pause()
    yield 1
    yield 2
    await Pause()


def main():
    g = body()
    for _ in range(4):
        run(g.__anext__())


main()
