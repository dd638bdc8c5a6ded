# Rule: throw is passed down to the awaitable at the bottom, which can turn it into a result.
# Source: Language reference, Coroutine Objects
# Needs: await-protocol, coroutines, generator-return


class Recovers:
    def __await__(self):
        try:
            yield
        except KeyError as error:
            return error.args


async def inner():
    return await Recovers()


async def outer():
    return "outer", await inner()


def main():
    coroutine = outer()
    coroutine.send(None)
    try:
        coroutine.throw(KeyError(1))
    except StopIteration as stop:
        print("returned", stop.value)


main()
