# Rule: A suspended coroutine that is dropped is closed.
# Source: Language reference, Coroutine Objects
# Needs: await-protocol, coroutines, finalisation, refcounting, generator-return


class Pause:
    def __await__(self):
        return (yield "pause")


async def body():
    try:
        await Pause()
    finally:
        print("finally")


def main():
    body().send(None)
    print("dropped")


main()
