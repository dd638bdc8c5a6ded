# Rule: Values, sent values and results pass through a long chain of delegation.
# Source: PEP 380
# Needs: generator-return


def level(depth):
    if depth == 0:
        return (yield "bottom")
    return 1 + (yield from level(depth - 1))


def main():
    g = level(40)
    print(next(g))
    try:
        g.send(100)
    except StopIteration as stop:
        print("returned", stop.value)


main()
