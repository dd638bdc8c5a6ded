# Rule: A yield in a nested function does not make the enclosing function a generator function.
# Source: Language reference, Yield expressions
# Needs: none


def outer():
    def inner():
        yield 1

    print("outer runs at once")
    return inner


def main():
    inner = outer()
    print("called")
    print(list(inner()))


main()
