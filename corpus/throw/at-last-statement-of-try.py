# Rule: A yield that ends a try block is still inside it, and one just before the block is outside.
# Source: Language reference, The try statement; Language reference, Generator-iterator methods
# Needs: none


def body():
    yield "before"
    try:
        yield "last"
    except KeyError:
        yield "handled"


def main():
    for resumes in (1, 2):
        g = body()
        for _ in range(resumes):
            place = next(g)
        try:
            print(place, g.throw(KeyError(1)))
        except BaseException as error:
            print(type(error).__name__)
        g.close()


main()
