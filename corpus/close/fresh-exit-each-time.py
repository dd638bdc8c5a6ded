# Rule: Each close raises a GeneratorExit of its own.
# Source: Language reference, Generator-iterator methods
# Needs: same-cpython, generator-exit


def body(seen):
    try:
        yield
    except GeneratorExit as error:
        seen.append(error)
        raise


def main():
    seen = []
    for _ in range(2):
        g = body(seen)
        next(g)
        g.close()
    print(seen[0] is seen[1])


main()
