# Rule: An async comprehension can unpack each item of an async generator.
# Source: PEP 798
# Needs: comprehension-unpacking, async-generators, await-protocol, coroutines

async def source():
    yield [1, 2]
    yield [3]


async def collect():
    print([*items async for items in source()])
    print([item async for item in (*items async for items in source())])


def main():
    list(collect().__await__())


main()
