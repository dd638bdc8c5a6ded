# Rule: A generator copies its names from the function object when it is created.
# Source: Library manual, inspect
# Needs: generator-names


def body():
    yield


def main():
    before = body()
    body.__name__, body.__qualname__ = "renamed", "Some.renamed"
    after = body()
    print(before.__name__, before.__qualname__, after.__name__, after.__qualname__)


main()
