# Rule: A generator whose cleanup makes it reachable again survives as a finished generator.
# Source: PEP 442
# Needs: finalisation, refcounting, module-gc

import gc


def body(box, rescued):
    try:
        yield
    finally:
        print("finally")
        rescued.append(box[0])


def abandon(rescued):
    box = []
    box.append(body(box, rescued))
    next(box[0])


def main():
    rescued = []
    abandon(rescued)
    gc.collect()
    print(len(rescued), list(rescued[0]))
    rescued.clear()
    gc.collect()


main()
