# Rule: An async generator is its own asynchronous iterator. It can be neither iterated nor awaited.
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


async def wait(thing):
    await thing


def check(g):
    print(g.__aiter__() is g)
    try:
        iter(g)
    except BaseException as error:
        print(type(error).__name__)
    run(wait(g))


def main():
    check(body())


main()
