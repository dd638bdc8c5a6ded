# Rule: async with awaits __aenter__ before the block and __aexit__ after it, while a return value
# waits.
# Source: Language reference, The async with statement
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


class Slow:
    async def __aenter__(self):
        print("enter")
        await Pause()
        return 1

    async def __aexit__(self, kind, error, traceback):
        print("exit", kind)
        await Pause()
        return "ignored"


async def body():
    async with Slow() as value:
        return value


def main():
    run(body())


main()
