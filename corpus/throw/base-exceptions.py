# Rule: KeyboardInterrupt and SystemExit can be thrown like any other exception, and pass by except
# Exception.
# Source: Language reference, Generator-iterator methods; Library manual, Built-in Exceptions
# Needs: none


def body():
    try:
        yield
    except Exception:
        print("wrong handler")
    finally:
        print("finally")


def main():
    for sent in (KeyboardInterrupt(1), SystemExit(2), BaseException(3)):
        g = body()
        next(g)
        try:
            g.throw(sent)
        except BaseException as error:
            print(type(error).__name__, error.args)


main()
