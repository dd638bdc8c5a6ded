# Rule: Sending None calls the delegate's __next__. Any other value, even a false one, calls its
# send.
# Source: PEP 380
# Needs: none


class Delegate:
    def __iter__(self):
        return self

    def __next__(self):
        return "next"

    def send(self, value):
        return "send", value


def body():
    yield from Delegate()


def main():
    g = body()
    print(next(g), g.send(None), g.send(0), g.send(1), next(g))
    g.close()


main()
