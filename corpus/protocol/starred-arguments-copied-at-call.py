# Rule: The containers behind *args and **kwargs are read at the call. Changing them before the
# first resume has no effect.
# Source: Language reference, Calls
# Needs: none


def body(first, *rest, **options):
    yield first, rest, sorted(options.items())


def main():
    args, kwargs = [1, 2], {"a": 3}
    g = body(*args, **kwargs)
    args[:] = [7, 8, 9]
    kwargs["a"] = 0
    print(list(g))


main()
