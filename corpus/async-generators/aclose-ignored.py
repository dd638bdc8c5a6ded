# Rule: A yield during aclose makes the awaitable raise RuntimeError, also when an await comes
# first.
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


async def body(wait):
    try:
        yield 1
    except GeneratorExit:
        if wait:
            await Pause()
        yield 2


def main():
    for wait in (False, True):
        g = body(wait)
        run(g.__anext__())
        run(g.aclose())


main()
