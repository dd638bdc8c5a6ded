# Rule: Leaving a for loop early does not close a generator that is still referenced.
# Source: Language reference, The for statement
# Needs: none


def body():
    try:
        yield 1
        yield 2
        yield 3
    finally:
        print("finally")


def main():
    g = body()
    for value in g:
        break
    print(value)
    try:
        for value in g:
            raise KeyError(value)
    except KeyError as error:
        print(error.args)
    print(list(g))


main()
