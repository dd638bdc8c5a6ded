# Rule: throw and close finish a generator expression without passing anything on to its source.
# Source: Language reference, Generator expressions; Language reference, Generator-iterator methods
# Needs: none


def source():
    for item in range(4):
        yield item


def main():
    shared = source()
    thrown, closed = (item for item in shared), (item for item in shared)
    print(next(thrown), next(closed))
    try:
        thrown.throw(KeyError(1))
    except BaseException as error:
        print(type(error).__name__, error.args)
    closed.close()
    print(list(thrown), list(closed), list(shared))


main()
