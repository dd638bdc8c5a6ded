# Rule: An __anext__ awaitable that has completed raises RuntimeError if driven again, and does not
# advance the generator.
# Source: PEP 525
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
    yield 2


def main():
    g = body()
    op = g.__anext__()
    run(op)
    run(op)
    run(g.__anext__())
    run(g.aclose())


main()
