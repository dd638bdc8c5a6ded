# Rule: cr_await is what a suspended coroutine is awaiting, and cr_frame is None once it has
# finished.
# Source: Library manual, inspect
# Needs: await-protocol, coroutines, gi-code, gi-frame, gi-running, gi-yieldfrom, generator-return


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
    await Pause()


async def outer(awaited):
    await awaited


def main():
    awaited = inner()
    coroutine = outer(awaited)
    print(coroutine.cr_await is None, coroutine.cr_code.co_name)
    coroutine.send(None)
    print(coroutine.cr_await is awaited, coroutine.cr_running, coroutine.cr_frame is None)
    run(coroutine)
    print(coroutine.cr_await is None, coroutine.cr_frame is None)


main()
