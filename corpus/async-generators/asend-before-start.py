# Rule: asend with a value on an async generator that has not started raises TypeError and leaves it
# usable.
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
    yield 1


def main():
    g = body()
    run(g.asend(1))
    run(g.asend(None))
    run(g.aclose())


main()
