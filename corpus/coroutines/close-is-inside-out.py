# Rule: close first closes what the coroutine is awaiting, then raises GeneratorExit in the
# coroutine.
# Source: Language reference, Coroutine Objects
# Needs: await-protocol, coroutines, generator-exit, generator-return


class Pause:
    def __await__(self):
        return (yield "pause")


async def level(depth):
    try:
        await (level(depth - 1) if depth else Pause())
    except GeneratorExit:
        print("exit", depth)
        raise


def main():
    coroutine = level(2)
    coroutine.send(None)
    print(coroutine.close())


main()
