# Rule: inspect tells generator, coroutine and async generator functions apart, also through a bound
# method or a partial.
# Source: Library manual, inspect
# Needs: async-generators, module-functools, module-inspect, coroutines

import functools
import inspect


class Box:
    def generator(self):
        yield

    async def coroutine(self):
        pass

    async def async_generator(self):
        yield


def main():
    box = Box()
    tests = (inspect.isgeneratorfunction, inspect.iscoroutinefunction, inspect.isasyncgenfunction)
    for function in (Box.generator, box.coroutine, functools.partial(Box.async_generator, box)):
        print([test(function) for test in tests])


main()
