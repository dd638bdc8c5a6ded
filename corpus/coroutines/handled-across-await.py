# Rule: A coroutine's handled exception lasts across an await, is seen by what it awaits, and is
# hidden from the driver.
# Source: Library manual, sys.exc_info; PEP 492
# Needs: await-protocol, coroutines, exc-info, generator-return

import sys


class Pause:
    def __await__(self):
        return (yield "pause")


def handled():
    return type(sys.exc_info()[1]).__name__


def run(awaitable):
    try:
        while True:
            print("suspended", awaitable.send(None))
    except StopIteration as stop:
        print("result", stop.value)
    except BaseException as error:
        print("raised", type(error).__name__)


async def inner():
    await Pause()
    return handled()


async def outer():
    try:
        raise KeyError(1)
    except KeyError:
        return await inner(), handled()


def main():
    coroutine = outer()
    coroutine.send(None)
    print(handled())
    run(coroutine)


main()
