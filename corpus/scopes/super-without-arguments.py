# Rule: super() with no arguments works in a generator method, before and after a yield.
# Source: Library manual, Built-in Functions
# Needs: none


class Base:
    def items(self):
        yield "base"


class Derived(Base):
    def items(self):
        yield from super().items()
        yield "derived"
        yield from super().items()


def main():
    print(list(Derived().items()))


main()
