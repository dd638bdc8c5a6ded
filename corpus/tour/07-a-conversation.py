# Rule: send, throw and close are one resume with different inputs: the paused yield gives a value,
# raises an exception, or raises GeneratorExit.
# Source: PEP 342; Language reference, Generator-iterator methods
# Needs: gi-frame


def listener():
    try:
        while True:
            try:
                heard = yield "ready"
                print("heard", heard)
            except KeyError as error:
                print("caught", error.args)
    finally:
        print("cleaning up")


def main():
    g = listener()
    # There is no yield to receive a value yet, so the first resume sends None.
    print(next(g))
    print(g.send("hello"))
    # The exception appears at the yield. It is handled there, so throw returns the next value.
    print(g.throw(KeyError(1)))
    # GeneratorExit is not handled. It unwinds the frame, and close swallows it.
    print(g.close())
    # A finished generator lets go of its frame.
    print(g.gi_frame is None)


main()
