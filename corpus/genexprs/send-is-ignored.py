# Rule: A generator expression is a generator: it refuses a value before it starts, and discards one
# afterwards.
# Source: Language reference, Generator expressions; Language reference, Generator-iterator methods
# Needs: none


def main():
    g = (item for item in (1, 2, 3))
    try:
        g.send("early")
    except BaseException as error:
        print(type(error).__name__)
    print(g.send(None), g.send("ignored"), list(g))


main()
