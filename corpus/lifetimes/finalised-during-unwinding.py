# Rule: A generator finalised while an exception propagates does not disturb that exception, even if
# its cleanup handles another.
# Source: PEP 342; Language reference, The try statement
# Needs: finalisation, refcounting


def body():
    try:
        yield 1
    finally:
        try:
            raise ValueError(2)
        except ValueError:
            print("cleanup")


def fail():
    for value in body():
        raise KeyError(value)


def main():
    try:
        fail()
    except KeyError as error:
        args = error.args
    print(args)


main()
