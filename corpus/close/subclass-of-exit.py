# Rule: close swallows any GeneratorExit, including a new one or an instance of a subclass.
# Source: Language reference, Generator-iterator methods
# Needs: exception-subclasses, generator-exit


class Quit(GeneratorExit):
    pass


def body(replacement):
    try:
        yield
    except GeneratorExit:
        raise replacement


def main():
    for replacement in (GeneratorExit(1), Quit(2)):
        g = body(replacement)
        next(g)
        try:
            print(g.close())
        except BaseException as error:
            print(type(error).__name__)


main()
