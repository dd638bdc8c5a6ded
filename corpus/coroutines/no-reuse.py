# Rule: A coroutine that has finished cannot be resumed: send and throw raise RuntimeError, and
# close does nothing.
# Source: Language reference, Coroutine Objects
# Needs: coroutines


async def body():
    return 1


def main():
    coroutine = body()
    try:
        coroutine.send(None)
    except StopIteration as stop:
        print("returned", stop.value)
    try:
        coroutine.send(None)
    except BaseException as error:
        print(type(error).__name__)
    try:
        coroutine.throw(KeyError(1))
    except BaseException as error:
        print(type(error).__name__)
    print(coroutine.close())


main()
