# Rule: A generator holds the exception that it is handling until the handler ends, and no longer.
# Source: Language reference, The try statement
# Needs: destructors, finalisation, refcounting


class Failure(Exception):
    def __del__(self):
        print("released")


def body():
    try:
        raise Failure()
    except Failure:
        yield "handling"
    yield "after"


def main():
    for place in body():
        print(place)


main()
