# Rule: When __exit__ suppresses a thrown exception, the generator goes on after the block, inside
# the same loop.
# Source: Language reference, The with statement
# Needs: none


class Suppress:
    def __enter__(self):
        pass

    def __exit__(self, kind, error, traceback):
        return [kind]


def body():
    for number in range(2):
        with Suppress():
            yield "inside", number
        yield "after", number


def main():
    g = body()
    print(next(g), g.throw(KeyError(1)), list(g))


main()
