# Rule: aclose completes at once, with None, on an async generator that is fresh, closed or
# exhausted.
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
    print("started")
    yield 1


def main():
    fresh, exhausted = body(), body()
    run(fresh.aclose())
    run(fresh.aclose())
    run(fresh.__anext__())
    run(exhausted.__anext__())
    run(exhausted.__anext__())
    run(exhausted.aclose())


main()
