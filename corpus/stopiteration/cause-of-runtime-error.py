# Rule: The RuntimeError that replaces a StopIteration has it as both cause and context.
# Source: PEP 479
# Needs: exception-cause, exception-context


def body(stop):
    raise stop
    yield


def main():
    stop = StopIteration(1)
    try:
        next(body(stop))
    except RuntimeError as error:
        print(error.__cause__ is stop, error.__context__ is stop, error.__suppress_context__)


main()
