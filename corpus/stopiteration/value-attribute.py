# Rule: StopIteration's value is its first argument, or None, and assigning to it leaves args alone.
# Source: PEP 380; Library manual, StopIteration
# Needs: none


def main():
    print(StopIteration().value, StopIteration(1).value, StopIteration(1, 2).value)
    stop = StopIteration(1)
    try:
        stop.value = 5
    except BaseException as error:
        print(type(error).__name__)
    print(stop.value, stop.args)


main()
