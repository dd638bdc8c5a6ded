# Rule: Built-in consumers let a generator's exception through unchanged, even TypeError, IndexError
# or AttributeError.
# Source: Library manual, Built-in Functions
# Needs: none


def note(value):
    print("evaluated", value)
    return value


def body(error):
    yield 1
    raise error


def main():
    for consume in (list, tuple, set, sorted, sum, max, bytes, lambda g: note(*g)):
        same = []
        for sent in (TypeError(1), IndexError(2), AttributeError(3)):
            try:
                consume(body(sent))
            except Exception as error:
                same.append(error is sent)
        print(same)


main()
