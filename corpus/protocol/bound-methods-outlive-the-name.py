# Rule: A generator's methods can be stored and called later, and keep the generator alive.
# Source: Language reference, Generator-iterator methods
# Needs: module-gc

import gc


def body():
    try:
        print((yield 1))
        yield 2
    finally:
        print("finally")


def methods():
    g = body()
    return g.__next__, g.send, g.close


def main():
    advance, send, close = methods()
    gc.collect()
    print(advance())
    print(send("sent"))
    close()


main()
