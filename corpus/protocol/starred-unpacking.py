# Rule: A starred target exhausts the generator before any target is assigned.
# Source: Language reference, Assignment statements
# Needs: none


class Recorder:
    def __setitem__(self, key, value):
        print("set", key, value)


def body():
    for number in range(4):
        print("yield", number)
        yield number


def main():
    out = Recorder()
    out["first"], *out["middle"], out["last"] = body()


main()
