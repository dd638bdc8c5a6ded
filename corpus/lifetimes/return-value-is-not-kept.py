# Rule: A finished generator does not hold on to its return value.
# Source: PEP 380; Language reference, Objects, values and types
# Needs: destructors, finalisation, refcounting, generator-return


class Token:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("released", self.name)


def body():
    yield 1
    return Token("returned")


def main():
    g = body()
    for value in g:
        print(value)
    print("finished", list(g))


main()
