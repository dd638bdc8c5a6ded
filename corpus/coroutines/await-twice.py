# Rule: Awaiting a coroutine that has already finished raises RuntimeError in the awaiting one.
# Source: Language reference, Coroutine Objects
# Needs: coroutines


def run(awaitable):
    try:
        while True:
            print("suspended", awaitable.send(None))
    except StopIteration as stop:
        print("result", stop.value)
    except BaseException as error:
        print("raised", type(error).__name__)


async def inner():
    return 1


async def outer():
    coroutine = inner()
    print(await coroutine)
    try:
        print(await coroutine)
    except BaseException as error:
        print(type(error).__name__)


def main():
    run(outer())


main()
