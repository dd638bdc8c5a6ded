# Rule: return in a generator raises nothing inside it, so its own except clauses do not run.
# Source: PEP 255; PEP 479
# Needs: generator-return


def body():
    try:
        yield 1
        return 2
    except BaseException:
        yield "caught"


def main():
    g = body()
    next(g)
    try:
        print(next(g))
    except StopIteration as stop:
        print("returned", stop.value)


main()
