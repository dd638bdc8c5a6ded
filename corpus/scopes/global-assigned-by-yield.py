# Rule: A value sent to a yield can be bound to a global, and is visible to the caller at once.
# Source: Language reference, The global statement
# Needs: none

received = None


def body():
    global received
    received = yield
    yield


def main():
    g = body()
    next(g)
    print(received)
    g.send(1)
    print(received)


main()
