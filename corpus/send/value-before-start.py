# Rule: Sending anything but None to a generator that has not started raises TypeError and leaves it
# usable. False values are not None.
# Source: PEP 342; Language reference, Generator-iterator methods
# Needs: none


def body():
    print("started")
    yield 1


def main():
    g = body()
    for value in (1, 0, False, ()):
        try:
            g.send(value)
        except BaseException as error:
            print(type(error).__name__)
    print(g.send(None))
    g.close()


main()
