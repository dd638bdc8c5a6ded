# Rule: If an exception is thrown while __aenter__ is suspended, that manager's __aexit__ is not
# called, but the outer one's is.
# Source: Language reference, The async with statement
# Needs: await-protocol, coroutines, generator-return


class Pause:
    def __await__(self):
        return (yield "pause")


class Slow:
    def __init__(self, name):
        self.name = name

    async def __aenter__(self):
        await Pause()

    async def __aexit__(self, kind, error, traceback):
        print("exit", self.name, kind.__name__)


async def body():
    async with Slow("outer"), Slow("inner"):
        print("block")


def main():
    coroutine = body()
    coroutine.send(None)
    coroutine.send(None)
    try:
        coroutine.throw(KeyError(1))
    except BaseException as error:
        print(type(error).__name__, error.args)


main()
