# Rule: Inside the body a StopIteration is still itself. Handlers for RuntimeError there do not see
# the conversion.
# Source: PEP 479
# Needs: none


def body():
    try:
        try:
            raise StopIteration(1)
        except RuntimeError:
            yield "too early"
    except StopIteration as stop:
        yield stop.value


def main():
    print(list(body()))


main()
