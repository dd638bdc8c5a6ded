# Rule: athrow on an async generator that has not started raises the exception without running the
# body, and finishes it.
# Source: Language reference, Asynchronous generator-iterator methods
# Needs: async-generators, coroutines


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
    except KeyError:
        yield "handled"


def main():
    g = body()
    run(g.athrow(KeyError(1)))
    run(g.__anext__())


main()
