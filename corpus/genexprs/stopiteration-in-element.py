# Rule: A StopIteration raised by the element becomes RuntimeError in a generator expression, but
# not in a list comprehension.
# Source: PEP 479
# Needs: none


def main():
    empty = iter(())
    try:
        print(list(next(empty) for _ in range(2)))
    except BaseException as error:
        print(type(error).__name__)
    try:
        print([next(empty) for _ in range(2)])
    except BaseException as error:
        print(type(error).__name__)


main()
