# Rule: The delegate is released when the delegation ends, not when the delegating generator does.
# Source: PEP 380; Language reference, Objects, values and types
# Needs: destructors, finalisation, refcounting


class Source:
    def __iter__(self):
        return self

    def __next__(self):
        raise StopIteration

    def __del__(self):
        print("released")


def body():
    yield from Source()
    yield "after"


def main():
    for value in body():
        print(value)


main()
