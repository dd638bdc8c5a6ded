# Rule: While __exit__ runs for a thrown exception, that is the handled one. For a normal exit it is
# the resumer's.
# Source: Language reference, The with statement; Library manual, sys.exc_info
# Needs: exc-info

import sys


def handled():
    return type(sys.exc_info()[1]).__name__


class Watch:
    def __enter__(self):
        pass

    def __exit__(self, kind, error, traceback):
        print(handled())


def body():
    with Watch():
        yield


def main():
    thrown, resumed = body(), body()
    next(thrown), next(resumed)
    try:
        raise ValueError(1)
    except ValueError:
        try:
            thrown.throw(KeyError(2))
        except BaseException as error:
            print(type(error).__name__)
        list(resumed)


main()
