# Rule: A returned exception, even a StopIteration, is wrapped as the value of a new StopIteration.
# Source: PEP 380
# Needs: generator-return


def body(value):
    return value
    yield


def main():
    for value in (StopIteration(1), KeyError(2), StopIteration):
        try:
            next(body(value))
        except StopIteration as stop:
            print(stop is value, stop.value is value)


main()
