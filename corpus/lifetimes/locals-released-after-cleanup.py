# Rule: close runs the finally block with the locals intact, then releases them.
# Source: Language reference, Generator-iterator methods; Language reference, Objects, values and
# types
# Needs: destructors, finalisation, refcounting


class Token:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("released", self.name)


def body():
    token = Token("local")
    try:
        yield
    finally:
        print("cleanup with", token.name)


def main():
    g = body()
    next(g)
    g.close()
    print("closed", list(g))


main()
