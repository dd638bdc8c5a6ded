# Rule: asyncio.run closes the async generators that are still suspended when its coroutine ends.
# Source: PEP 525; Library manual, asyncio, Runners
# Needs: async-generators, asyncgen-hooks, module-asyncio, coroutines

import asyncio


async def body():
    try:
        yield 1
    finally:
        print("finally")


async def start(g):
    print(await g.__anext__())


def main():
    g = body()
    asyncio.run(start(g))
    print("loop closed")


main()
