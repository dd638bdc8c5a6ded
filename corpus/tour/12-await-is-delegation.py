# Rule: A coroutine is the same machinery under other names: await delegates like yield from, and
# the yield at the bottom suspends the whole chain.
# Source: PEP 492
# Needs: await-protocol, coroutines, generator-return


class Request:
    def __await__(self):
        return (yield "what is the answer?")


async def ask():
    return await Request()


async def task():
    return 1 + await ask()


def main():
    # We play the event loop: take the request from the bottom of the chain, and send a reply.
    coroutine = task()
    print(coroutine.send(None))
    try:
        coroutine.send(41)
    except StopIteration as stop:
        print("returned", stop.value)


main()
