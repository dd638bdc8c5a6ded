# Rule: A coroutine's __await__ gives an iterator with send, throw and close, which drives the same
# coroutine.
# Source: Language reference, Coroutine Objects
# Needs: await-protocol, coroutines, generator-return


class Pause:
    def __await__(self):
        return (yield "pause")


async def body():
    try:
        print(await Pause())
        await Pause()
    except KeyError:
        await Pause()
    finally:
        print("finally")


def main():
    coroutine = body()
    wrapper = coroutine.__await__()
    print(iter(wrapper) is wrapper, next(wrapper))
    print(wrapper.send(1), wrapper.throw(KeyError(2)))
    wrapper.close()
    try:
        coroutine.send(None)
    except BaseException as error:
        print(type(error).__name__)


main()
