# Rule: asynccontextmanager throws the block's exception in with athrow, and the generator may await
# while handling it.
# Source: Library manual, contextlib
# Needs: async-generators, await-protocol, module-contextlib, coroutines, generator-return

import contextlib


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


@contextlib.asynccontextmanager
async def managed():
    try:
        yield "resource"
    except KeyError:
        await Pause()


async def use(error):
    async with managed() as resource:
        raise error
    return resource


def main():
    run(use(KeyError(1)))
    run(use(ValueError(2)))


main()
