# Rule: A suspended generator in a reference cycle is finalised by the collector, with its locals
# intact.
# Source: PEP 342; PEP 442
# Needs: finalisation, module-gc

import gc


def body(box):
    try:
        yield
    finally:
        print("finally", len(box))


def abandon():
    box = []
    box.append(body(box))
    next(box[0])


def main():
    abandon()
    gc.collect()
    gc.collect()
    print("collected")


main()
