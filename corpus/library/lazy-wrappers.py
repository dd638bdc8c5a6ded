# Rule: map, filter and enumerate resume a generator only when they are asked for an item.
# Source: Library manual, Built-in Functions
# Needs: none


def note(value):
    print("evaluated", value)
    return value


def body():
    for item in range(4):
        yield note(item)


def main():
    wrapped = enumerate(map(str, filter(None, body())))
    print("wrapped")
    print(next(wrapped))
    print(next(wrapped))


main()
