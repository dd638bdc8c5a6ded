# Rule: A generator expression passed straight to a built-in function still converts StopIteration
# to RuntimeError.
# Source: PEP 479; Library manual, Built-in Functions
# Needs: none


def stop():
    raise StopIteration


def main():
    try:
        print(any(stop() for _ in (1,)))
    except BaseException as error:
        print(type(error).__name__)
    try:
        print(all(stop() for _ in (1,)))
    except BaseException as error:
        print(type(error).__name__)
    try:
        print(sum(stop() for _ in (1,)))
    except BaseException as error:
        print(type(error).__name__)
    try:
        print(tuple(stop() for _ in (1,)))
    except BaseException as error:
        print(type(error).__name__)
    try:
        print(next((stop() for _ in (1,)), "default"))
    except BaseException as error:
        print(type(error).__name__)


main()
