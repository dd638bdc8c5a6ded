# Rule: A StopAsyncIteration raised by the body of an async for loop is not the end of the loop.
# Source: Language reference, The async for statement
# Needs: coroutines


def run(awaitable):
    try:
        while True:
            print("suspended", awaitable.send(None))
    except StopIteration as stop:
        print("result", stop.value)
    except BaseException as error:
        print("raised", type(error).__name__)


class Endless:
    def __aiter__(self):
        return self

    async def __anext__(self):
        return 1


async def body():
    async for item in Endless():
        raise StopAsyncIteration(item)
    return "loop ended"


def main():
    run(body())


main()
