# Rule: A coroutine that is suspended in an await cannot be awaited by a second one, and is not
# disturbed by the attempt.
# Source: Language reference, Coroutine Objects; PEP 492
# Needs: await-protocol, coroutines, generator-return


class Pause:
    def __await__(self):
        return (yield "pause")


def run(awaitable):
    try:
        while True:
            print("suspended", awaitable.send(None))
    except StopIteration as stop:
        print("result", stop.value)
    except BaseException as error:
        print("raised", type(error).__name__)


async def inner():
    return await Pause()


async def outer(coroutine):
    return await coroutine


def main():
    shared = inner()
    first = outer(shared)
    first.send(None)
    run(outer(shared))
    try:
        first.send(1)
    except StopIteration as stop:
        print("returned", stop.value)


main()
