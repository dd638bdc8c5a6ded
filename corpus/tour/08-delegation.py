# Rule: While yield from is in progress, gi_yieldfrom is the delegate and resumes pass through to
# it. Its return value becomes the value of the expression.
# Source: PEP 380; Library manual, inspect
# Needs: gi-yieldfrom, generator-return


def inner():
    heard = yield "from inner"
    return heard * 2


def outer(delegate):
    result = yield from delegate
    yield result


def main():
    delegate = inner()
    g = outer(delegate)
    print("before:", g.gi_yieldfrom is None)
    print(next(g))
    print("during:", g.gi_yieldfrom is delegate)
    # 21 goes straight to inner, which returns. Only then does outer run again.
    print(g.send(21))
    print("after:", g.gi_yieldfrom is None)
    g.close()


main()
