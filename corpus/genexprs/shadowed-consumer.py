# Rule: A function that only has the name of a built-in consumer receives a real, unstarted
# generator.
# Source: Language reference, Generator expressions; Language reference, Naming and binding
# Needs: none


def note(value):
    print("evaluated", value)
    return value


def consume(any, tuple):
    print(any(note(item) for item in (1, 2)))
    print(tuple(note(item) for item in (3, 4)))


def main():
    consume(next, lambda g: "unread")


main()
