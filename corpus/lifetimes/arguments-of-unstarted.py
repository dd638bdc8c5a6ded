# Rule: A generator that never starts holds its arguments until it is dropped, and runs no code
# then.
# Source: PEP 342; Language reference, Objects, values and types
# Needs: destructors, finalisation, refcounting


class Token:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("released", self.name)


def body(token):
    try:
        yield token
    finally:
        print("finally")


def main():
    box = [body(Token("argument"))]
    print("created")
    box.clear()
    print("dropped")


main()
