# Rule: aclosing runs an async generator's cleanup when the loop over it breaks.
# Source: Library manual, contextlib
# Needs: library-3.10, async-generators, await-protocol, coroutines, module-contextlib

import contextlib


async def source():
    try:
        yield 1
    finally:
        print("cleanup")


async def consume():
    async with contextlib.aclosing(source()) as items:
        async for item in items:
            break
    print("after")


def main():
    list(consume().__await__())


main()
