# Rule: Every generator, however it was written, is an instance of types.GeneratorType, which cannot
# be called.
# Source: Library manual, types
# Needs: module-types

import types


def body():
    yield


def main():
    for g in (body(), (item for item in ()), (lambda: (yield))()):
        print(isinstance(g, types.GeneratorType), type(g) is type(body()))
    try:
        types.GeneratorType()
    except BaseException as error:
        print(type(error).__name__)


main()
