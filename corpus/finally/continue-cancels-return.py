# Rule: A continue in a finally block cancels a pending return, and the loop goes on with its
# iterator intact.
# Source: Language reference, The try statement
# Needs: generator-return


def body():
    for number in range(3):
        try:
            return number
        finally:
            yield number
            continue
    return "end"


def main():
    g = body()
    print(next(g), next(g), next(g))
    try:
        next(g)
    except StopIteration as stop:
        print("returned", stop.value)


main()
