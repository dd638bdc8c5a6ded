# Rule: With origin tracking on, cr_origin lists the frames that created the coroutine, innermost
# first.
# Source: Library manual, sys.set_coroutine_origin_tracking_depth
# Needs: coroutines, same-cpython

import sys


async def body():
    pass


def creator():
    return body()


def main():
    sys.set_coroutine_origin_tracking_depth(2)
    try:
        coroutine = creator()
    finally:
        sys.set_coroutine_origin_tracking_depth(0)
    coroutine.close()
    print([(line, name) for _, line, name in coroutine.cr_origin])


main()
