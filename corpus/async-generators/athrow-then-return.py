# Rule: When the body handles athrow's exception and returns, the awaitable raises
# StopAsyncIteration.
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
        return


def main():
    g = body()
    run(g.__anext__())
    run(g.athrow(KeyError(2)))


main()
