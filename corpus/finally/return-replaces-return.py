# Rule: Of two returns, the one in the finally block wins, even after a yield between them.
# Source: Language reference, The try statement
# Needs: generator-return


def body():
    try:
        return "first"
    finally:
        if (yield):
            return "second"


def main():
    for reply in (False, True):
        g = body()
        next(g)
        try:
            g.send(reply)
        except StopIteration as stop:
            print("returned", stop.value)


main()
