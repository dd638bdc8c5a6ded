# Rule: Breaking out of async for leaves the async generator suspended, and another loop continues
# it.
# Source: Language reference, The async for statement; Language reference, Asynchronous generator
# functions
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
        yield 2
    finally:
        print("finally")


async def consume():
    g = body()
    async for item in g:
        break
    print("after", item)
    async for item in g:
        print(item)


def main():
    run(consume())


main()
