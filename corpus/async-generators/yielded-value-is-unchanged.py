# Rule: A yielded tuple, None or exception is the result of the awaitable as it is.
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


async def body(values):
    for value in values:
        yield value


async def consume(values):
    g = body(values)
    for value in values:
        print(await g.__anext__() is value)
    await g.aclose()


def main():
    run(consume([(), (1, 2), None, StopIteration(3), StopAsyncIteration(4)]))


main()
