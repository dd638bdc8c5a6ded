# Rule: The target of a generator expression may unpack. An item of the wrong shape fails only when
# it is reached.
# Source: Language reference, Generator expressions; Language reference, Assignment statements
# Needs: none


def main():
    g = ((a, b, rest) for a, (b, *rest) in [(1, (2, 3)), (4, (5,)), (6, ())])
    print(next(g), next(g))
    try:
        next(g)
    except BaseException as error:
        print(type(error).__name__)


main()
