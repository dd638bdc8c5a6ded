# Rule: A tuple with starred items can be yielded, and a starred item can itself be a yield.
# Source: Language reference, Yield expressions; Language reference, Expression lists
# Needs: none


def body(items):
    yield (*items, *(yield "more"), 0)


def main():
    items = [1]
    g = body(items)
    next(g)
    items.append(2)
    print(g.send("ab"))


main()
