# Rule: Cleanup code may await during close as long as nothing suspends. A suspension makes close
# raise RuntimeError.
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


async def quick():
    print("quick")


async def body():
    try:
        await Pause()
    finally:
        await quick()
        await Pause()
        print("finished")


def main():
    coroutine = body()
    coroutine.send(None)
    try:
        coroutine.close()
    except BaseException as error:
        print(type(error).__name__)
    run(coroutine)


main()
