# Rule: The gi_ attributes cannot be assigned, and a generator takes no new attributes.
# Source: Library manual, inspect
# Needs: gi-code, gi-frame, gi-running, gi-yieldfrom


def body():
    yield 1


def main():
    g = body()
    for name in ("gi_running", "gi_frame", "gi_code", "gi_yieldfrom", "anything"):
        try:
            setattr(g, name, None)
        except (AttributeError, TypeError):
            print(name, "refused")
    print(list(g))


main()
