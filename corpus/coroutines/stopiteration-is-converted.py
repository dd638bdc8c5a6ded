# Rule: A StopIteration that escapes a coroutine becomes RuntimeError, for the driver and for an
# awaiting coroutine.
# Source: PEP 492; PEP 479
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
    raise StopIteration(1)


async def outer():
    try:
        print(await inner())
    except BaseException as error:
        print(type(error).__name__)


def main():
    run(inner())
    run(outer())


main()
