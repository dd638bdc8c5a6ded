# Rule: A yield does not leave a try block. The finally block runs once, on the resume that does.
# Source: PEP 342; Language reference, The try statement
# Needs: none


def body():
    try:
        yield 1
        yield 2
    finally:
        print("finally")
    yield 3


def main():
    for value in body():
        print(value)


main()
