# Rule: Dropping a coroutine that never started gives a RuntimeWarning. Closing it first does not.
# Source: PEP 492
# Needs: coroutines, finalisation, refcounting, warnings

import warnings


async def body():
    pass


def main():
    with warnings.catch_warnings(record=True) as seen:
        warnings.simplefilter("always")
        body().close()
        print(len(seen))
        body()
        print([warning.category.__name__ for warning in seen])


main()
