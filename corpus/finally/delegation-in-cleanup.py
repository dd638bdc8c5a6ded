# Rule: A finally block can delegate. The delegate's return value does not replace the pending one.
# Source: Language reference, The try statement; PEP 380
# Needs: generator-return


def cleanup():
    yield "cleanup"
    return "inner"


def body():
    try:
        return "outer"
    finally:
        print((yield from cleanup()))


def main():
    g = body()
    print(next(g))
    try:
        next(g)
    except StopIteration as stop:
        print("returned", stop.value)


main()
