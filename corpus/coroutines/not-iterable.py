# Rule: A coroutine is not an iterator, and a plain generator cannot yield from it.
# Source: PEP 492
# Needs: coroutines


async def body():
    return 1


def delegate(coroutine):
    yield from coroutine


def main():
    for use in (iter, next, lambda it: list(delegate(it))):
        coroutine = body()
        try:
            use(coroutine)
            print("accepted")
        except (TypeError, StopIteration) as error:
            print(type(error).__name__)
        coroutine.close()


main()
