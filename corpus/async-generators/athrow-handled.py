# Rule: When the body handles athrow's exception, it may await, and its next yield is the result.
# Source: Language reference, Asynchronous generator-iterator methods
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
    except KeyError as error:
        await Pause()
        yield error.args


def main():
    g = body()
    run(g.__anext__())
    run(g.athrow(KeyError(2)))
    run(g.__anext__())


main()
