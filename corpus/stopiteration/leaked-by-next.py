# Rule: An unguarded next on an exhausted iterator, even in a function that the body calls, does not
# quietly end the generator.
# Source: PEP 479
# Needs: none


def take(source):
    return next(source)


def pairs(source):
    while True:
        yield take(source), take(source)


def main():
    try:
        for pair in pairs(iter([1, 2, 3])):
            print(pair)
    except RuntimeError:
        print("RuntimeError")


main()
