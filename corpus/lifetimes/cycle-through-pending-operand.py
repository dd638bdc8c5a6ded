# Rule: The collector sees references that a generator holds only in a half-evaluated expression.
# Source: PEP 442; Library manual, gc
# Needs: finalisation, module-gc

import gc


def body(boxes):
    try:
        print(boxes.pop(), (yield))
    finally:
        print("finally")


def abandon():
    box = []
    g = body([box])
    box.append(g)
    next(g)


def main():
    abandon()
    gc.collect()
    gc.collect()
    print("collected")


main()
