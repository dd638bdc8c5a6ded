# Rule: Awaiting a number, a list or a plain generator raises TypeError inside the coroutine.
# Source: Language reference, Await expression; PEP 492
# Needs: coroutines


def run(awaitable):
    try:
        while True:
            print("suspended", awaitable.send(None))
    except StopIteration as stop:
        print("result", stop.value)
    except BaseException as error:
        print("raised", type(error).__name__)


def plain():
    yield 1


async def body(thing):
    try:
        await thing
    except TypeError:
        return "refused"


def main():
    for thing in (1, [1], plain()):
        run(body(thing))


main()
