# Rule: An exception thrown into an aclose awaitable interrupts the cleanup's await and reaches the
# driver.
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
    try:
        yield 1
    finally:
        await Pause()
        print("not reached")


def main():
    g = body()
    run(g.__anext__())
    op = g.aclose()
    op.send(None)
    try:
        op.throw(KeyError(2))
    except BaseException as error:
        print(type(error).__name__, error.args)


main()
