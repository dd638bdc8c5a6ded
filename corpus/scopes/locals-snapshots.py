# Rule: From Python 3.13 each locals() call in a generator gives a new snapshot. Before, it
# refreshes one dictionary.
# Source: PEP 667; Library manual, Built-in Functions
# Needs: locals


def body():
    value = 1
    yield locals()
    value = 2
    yield locals()


def main():
    first, second = body()
    print(first is second, first["value"], second["value"])


main()
