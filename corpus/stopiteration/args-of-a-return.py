# Rule: The StopIteration that ends a generator has the return value as its one argument, and no
# argument for None.
# Source: PEP 380; Library manual, StopIteration
# Needs: generator-return


def body(value):
    return value
    yield


def main():
    for value in (None, 0, False, "", 1):
        try:
            next(body(value))
        except StopIteration as stop:
            print(stop.args, [stop.value])


main()
