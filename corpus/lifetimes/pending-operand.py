# Rule: An operand waiting for a yield is alive while the generator is suspended, and is released
# when a throw abandons the expression.
# Source: Language reference, Yield expressions; Language reference, Objects, values and types
# Needs: destructors, finalisation, refcounting


class Token:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("released", self.name)


def body():
    try:
        print([Token("operand"), (yield)])
    except KeyError:
        yield


def main():
    g = body()
    next(g)
    print("suspended")
    g.throw(KeyError(1))
    print("handled")
    g.close()


main()
