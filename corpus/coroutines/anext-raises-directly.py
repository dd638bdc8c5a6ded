# Rule: __anext__ may be a plain function, and may raise StopAsyncIteration without returning an
# awaitable.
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


async def value(item):
    return item


class Once:
    def __init__(self):
        self.items = [1]

    def __aiter__(self):
        return self

    def __anext__(self):
        if not self.items:
            raise StopAsyncIteration
        return value(self.items.pop())


async def body():
    async for item in Once():
        print(item)
    return "ended"


def main():
    run(body())


main()
