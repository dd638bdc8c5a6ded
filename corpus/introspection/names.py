# Rule: A generator has the name and the qualified name of its function.
# Source: Library manual, inspect; PEP 3155
# Needs: generator-names


class Box:
    def method(self):
        yield


def outer():
    def nested():
        yield

    return nested()


def main():
    for g in (Box().method(), outer(), (item for item in ()), (lambda: (yield))()):
        print(g.__name__, g.__qualname__)


main()
