# Rule: Awaiting a coroutine that never suspends runs it to its end within the same send.
# Source: Language reference, Await expression
# Needs: coroutines


async def add(depth):
    if depth == 0:
        return 0
    return depth + await add(depth - 1)


def main():
    try:
        add(10).send(None)
    except StopIteration as stop:
        print("returned", stop.value)


main()
