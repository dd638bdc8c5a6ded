# Rule: async for calls __aiter__ once and awaits each __anext__. StopAsyncIteration ends the loop
# and runs its else clause.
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


class Countdown:
    def __init__(self):
        self.left = 2

    def __aiter__(self):
        print("__aiter__")
        return self

    async def __anext__(self):
        if not self.left:
            raise StopAsyncIteration
        self.left -= 1
        return self.left


async def body():
    async for item in Countdown():
        print(item)
    else:
        print("else")


def main():
    run(body())


main()
