# Rule: A suspended generator keeps every local alive, including one that it will never read again.
# Source: Language reference, Yield expressions
# Needs: destructors, finalisation, refcounting


class Token:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("released", self.name)


def body():
    token = Token("unused")
    yield 1
    yield 2


def main():
    for value in body():
        print(value)
    print("end")


main()
