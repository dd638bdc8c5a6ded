# Rule: next with a default gives the default when the generator returns, not the return value, and
# lets other exceptions through.
# Source: Library manual, Built-in Functions
# Needs: generator-return


def returns():
    return 1
    yield


def fails():
    raise KeyError(2)
    yield


def main():
    print(next(returns(), "default"))
    try:
        next(fails(), "default")
    except BaseException as error:
        print(type(error).__name__, error.args)


main()
