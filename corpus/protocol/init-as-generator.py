# Rule: An __init__ that contains a yield returns a generator, not None, so construction fails
# without running it.
# Source: Language reference, Basic customization
# Needs: none


class Odd:
    def __init__(self):
        print("body runs")
        yield


def main():
    try:
        Odd()
    except BaseException as error:
        print(type(error).__name__)


main()
