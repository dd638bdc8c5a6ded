# Rule: __await__ must return an iterator. An iterable or a coroutine is a TypeError.
# Source: PEP 492; Language reference, Awaitable Objects
# Needs: await-protocol, coroutines


def run(awaitable):
    try:
        while True:
            print("suspended", awaitable.send(None))
    except StopIteration as stop:
        print("result", stop.value)
    except BaseException as error:
        print("raised", type(error).__name__)


class Gives:
    def __init__(self, result):
        self.result = result

    def __await__(self):
        return self.result


async def other():
    pass


async def body(result):
    return await Gives(result)


def main():
    coroutine = other()
    for result in (iter([1]), [1], coroutine):
        run(body(result))
    coroutine.close()


main()
