# Rule: An augmented assignment to an attribute stores into the object that it read, though the name
# is rebound during the yield.
# Source: Language reference, Augmented assignment statements
# Needs: none


class Box:
    def __init__(self, value):
        self.value = value


def body(boxes):
    boxes[0].value += yield


def main():
    old, new = Box(1), Box(10)
    boxes = [old]
    g = body(boxes)
    next(g)
    boxes[0] = new
    try:
        g.send(2)
    except BaseException as error:
        print(type(error).__name__)
    print(old.value, new.value)


main()
