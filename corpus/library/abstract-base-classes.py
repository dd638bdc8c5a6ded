# Rule: Generators, coroutines and async generators are instances of their own abstract base
# classes, and not of each other's.
# Source: Library manual, collections.abc
# Needs: async-generators, module-collections, coroutines

from collections.abc import AsyncGenerator, Awaitable, Coroutine, Generator, Iterator


def generator():
    yield


async def coroutine():
    pass


async def async_generator():
    yield


def main():
    kinds = (Iterator, Generator, Awaitable, Coroutine, AsyncGenerator)
    waiting = coroutine()
    for thing in (generator(), waiting, async_generator()):
        print([kind.__name__ for kind in kinds if isinstance(thing, kind)])
    waiting.close()


main()
