# Rule: A break in a finally block discards GeneratorExit, so the code after the loop runs during
# close.
# Source: Language reference, The try statement; Language reference, Generator-iterator methods
# Needs: none


def body():
    while True:
        try:
            yield
        finally:
            break
    print("after the loop")


def main():
    g = body()
    next(g)
    print(g.close())


main()
