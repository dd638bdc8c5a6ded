# Rule: A lambda that contains a yield is a generator function, and its expression is the return
# value.
# Source: Language reference, Yield expressions; Language reference, Lambdas
# Needs: none


def main():
    g = (lambda: ((yield 1), (yield 2)))()
    print(next(g), g.send("a"))
    try:
        g.send("b")
    except StopIteration as stop:
        print("returned", stop.value)


main()
