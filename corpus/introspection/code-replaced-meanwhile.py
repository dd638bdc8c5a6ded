# Rule: Replacing a function's __code__ affects later calls, not the generators that it has already
# made.
# Source: Language reference, User-defined functions
# Needs: gi-code, same-cpython


def first():
    yield "first"
    yield "first again"


def second():
    yield "second"


def main():
    started, fresh = first(), first()
    next(started)
    first.__code__ = second.__code__
    print(list(started), list(fresh), list(first()), fresh.gi_code.co_name)


main()
