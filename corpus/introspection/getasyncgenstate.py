# Rule: inspect reports each state of an async generator, and its variables.
# Source: Library manual, inspect
# Needs: library-3.12, async-generators, coroutines, module-inspect

import inspect


async def body(value):
    print(inspect.getasyncgenstate(g))
    yield value


g = body(1)


def main():
    print(inspect.getasyncgenstate(g), dict(inspect.getasyncgenlocals(g)))
    for _ in range(2):
        try:
            g.asend(None).send(None)
        except (StopIteration, StopAsyncIteration):
            print(inspect.getasyncgenstate(g))


main()
