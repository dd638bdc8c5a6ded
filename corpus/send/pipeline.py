# Rule: A generator can send to another, and an error downstream finishes each stage on its way
# back.
# Source: PEP 342
# Needs: none


def sink():
    while True:
        print(10 // (yield))


def relay(target):
    while True:
        target.send((yield) - 1)


def main():
    last = sink()
    first = relay(last)
    next(last)
    next(first)
    first.send(3)
    try:
        first.send(1)
    except BaseException as error:
        print(type(error).__name__)
    print(list(first), list(last))


main()
