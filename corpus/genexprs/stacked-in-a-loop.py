# Rule: Expressions stacked in a loop each capture their own source, but all read the loop
# variable's last value.
# Source: PEP 289
# Needs: none


def main():
    g = iter(range(7))
    for divisor in (2, 3):
        g = (item for item in g if item % divisor)
    print(list(g))


main()
