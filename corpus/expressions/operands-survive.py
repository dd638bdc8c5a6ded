# Rule: Operands that were computed before a yield are kept, with the values that they had, until it
# resumes.
# Source: Language reference, Evaluation order; Language reference, Yield expressions
# Needs: none


def body():
    items = [1]
    yield items[0] + (yield items) * (yield "factor")


def main():
    g = body()
    next(g)[0] = 100
    print(g.send(2))
    print(g.send(3))
    g.close()


main()
