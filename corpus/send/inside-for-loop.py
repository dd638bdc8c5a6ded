# Rule: A send from the body of a for loop takes the next value away from the loop.
# Source: PEP 342
# Needs: none


def counter():
    number = 0
    while number < 6:
        jump = yield number
        number = jump or number + 1


def main():
    g = counter()
    for number in g:
        print("loop", number)
        if number == 1:
            print("send", g.send(4))


main()
