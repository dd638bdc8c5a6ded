# Rule: Calling a coroutine function runs none of its body, and the first send must be None.
# Source: PEP 492; Language reference, Coroutine Objects
# Needs: coroutines


async def body(value):
    print("started")
    return value


def main():
    coroutine = body((1, 2))
    print("called")
    try:
        coroutine.send(1)
    except BaseException as error:
        print(type(error).__name__)
    try:
        coroutine.send(None)
    except StopIteration as stop:
        print("returned", stop.value)


main()
