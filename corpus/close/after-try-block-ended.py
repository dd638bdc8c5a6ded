# Rule: close runs only the cleanup that encloses the paused yield.
# Source: Language reference, Generator-iterator methods; Language reference, The try statement
# Needs: none


def body():
    try:
        yield 1
    finally:
        print("first")
    yield 2
    try:
        yield 3
    finally:
        print("second")


def main():
    for resumes in (1, 2, 3):
        g = body()
        for _ in range(resumes):
            place = next(g)
        print("closing at", place)
        g.close()


main()
