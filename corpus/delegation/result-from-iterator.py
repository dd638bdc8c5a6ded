# Rule: The value of the StopIteration that a hand-written iterator raises, also of a subclass, is
# the result of yield from.
# Source: PEP 380
# Needs: exception-subclasses


class Done(StopIteration):
    pass


class Ends:
    def __init__(self, stop):
        self.stop = stop

    def __iter__(self):
        return self

    def __next__(self):
        raise self.stop


def body():
    for stop in (StopIteration, StopIteration(1), StopIteration(2, 3), Done((4, 5))):
        yield (yield from Ends(stop))


def main():
    print(list(body()))


main()
