# Rule: A generator's names can be set to strings, and neither set to anything else nor deleted.
# Source: Library manual, inspect
# Needs: generator-names


def body():
    yield


def main():
    g = body()
    g.__name__ = "changed"
    print(g.__name__, g.__qualname__, body().__name__)
    for name in ("__name__", "__qualname__"):
        try:
            setattr(g, name, 1)
        except TypeError:
            print("not set")
        try:
            delattr(g, name)
        except (TypeError, AttributeError):
            print("not deleted")


main()
