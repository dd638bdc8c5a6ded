# Rule: The delegate's send, throw and close are looked up when they are needed, on the instance.
# Source: PEP 380
# Needs: instance-attributes


class Delegate:
    def __iter__(self):
        return self

    def __next__(self):
        return 0


def body(delegate):
    yield from delegate


def main():
    delegate = Delegate()
    g = body(delegate)
    next(g)
    delegate.send = lambda value: value + 1
    print(g.send(1))
    delegate.send = lambda value: value + 10
    print(g.send(1))
    delegate.close = lambda: print("late close")
    g.close()


main()
