# Rule: A return from inside nested loops runs every enclosing finally block, each of which may loop
# and yield.
# Source: Language reference, The try statement; Language reference, The return statement
# Needs: generator-return


def body():
    try:
        for outer in "ab":
            try:
                for inner in (1, 2):
                    return outer, inner
            finally:
                for step in "xy":
                    yield step
    finally:
        yield "z"


def main():
    g = body()
    print(next(g), next(g), next(g))
    try:
        next(g)
    except StopIteration as stop:
        print("returned", stop.value)


main()
