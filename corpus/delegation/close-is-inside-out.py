# Rule: close finishes the innermost delegate first. Each level then gets GeneratorExit in turn.
# Source: PEP 380
# Needs: generator-exit


def level(depth):
    try:
        if depth:
            yield from level(depth - 1)
        else:
            yield
    except GeneratorExit:
        print("exit", depth)
        raise


def main():
    g = level(3)
    next(g)
    g.close()


main()
