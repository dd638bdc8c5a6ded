# Rule: When a sent value makes the generator return, send raises StopIteration with the return
# value.
# Source: Language reference, Generator-iterator methods; PEP 380
# Needs: generator-return


def body():
    return [(yield)]


def main():
    g = body()
    next(g)
    try:
        g.send(1)
    except StopIteration as stop:
        print("returned", stop.value)


main()
