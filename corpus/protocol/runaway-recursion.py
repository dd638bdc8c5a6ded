# Rule: Generators that resume each other without end raise RecursionError, a RuntimeError, and
# leave the interpreter usable.
# Source: Library manual, RecursionError
# Needs: none


def endless():
    for item in endless():
        yield item


def short():
    yield 1


def main():
    try:
        next(endless())
    except RuntimeError:
        print("too deep")
    print(list(short()))


main()
