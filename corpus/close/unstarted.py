# Rule: close on a generator that has not started runs none of its body, and finishes it.
# Source: PEP 342; Language reference, Generator-iterator methods
# Needs: none


def body():
    try:
        print("started")
        yield 1
    finally:
        print("finally")


def main():
    g = body()
    print(g.close())
    print(list(g))


main()
