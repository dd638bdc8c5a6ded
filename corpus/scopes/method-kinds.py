# Rule: Class methods, static methods and properties that yield bind as other functions do.
# Source: Language reference, Invoking Descriptors
# Needs: none

class Base:
    @classmethod
    def by_class(cls):
        yield cls.__name__

    @staticmethod
    def unbound(value):
        yield value

    @property
    def items(self):
        yield type(self).__name__


class Derived(Base):
    pass


def main():
    for owner in (Derived, Derived()):
        print(list(owner.by_class()), list(owner.unbound(1)))
    print(list(Derived().items))


main()
