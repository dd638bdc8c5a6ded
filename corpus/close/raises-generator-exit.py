# Rule: close raises GeneratorExit, with no arguments, at the paused yield. except Exception does
# not catch it.
# Source: PEP 342; Language reference, Generator-iterator methods
# Needs: none


def body():
    try:
        yield
    except Exception:
        print("wrong handler")
    except BaseException as error:
        print(type(error).__name__, error.args)
        raise


def main():
    g = body()
    next(g)
    print(g.close())


main()
