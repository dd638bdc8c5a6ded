# Rule: From Python 3.12, throw with more than one argument gives a DeprecationWarning, and still
# throws.
# Source: Language reference, Generator-iterator methods
# Needs: same-cpython, warnings

import warnings


def body():
    yield


def main():
    with warnings.catch_warnings(record=True) as seen:
        warnings.simplefilter("always")
        try:
            body().throw(KeyError, KeyError(1))
        except BaseException as error:
            print(type(error).__name__, error.args)
    print([warning.category.__name__ for warning in seen])


main()
