# Rule: An exception that escapes the body finishes the async generator. Later requests raise
# StopAsyncIteration.
# Source: Language reference, Asynchronous generator functions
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
    yield 1
    raise KeyError(2)


def main():
    g = body()
    for _ in range(3):
        run(g.__anext__())
    run(g.asend(1))


main()
