# Rule: In yield (yield (yield)), the innermost runs first and each sent value is yielded by the
# next.
# Source: Language reference, Yield expressions
# Needs: generator-return


def body():
    return (yield (yield (yield)))


def main():
    g = body()
    print(next(g), g.send(1), g.send(2))
    try:
        g.send(3)
    except StopIteration as stop:
        print("returned", stop.value)


main()
