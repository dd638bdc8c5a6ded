# Rule: Each way of resuming a coroutine gives a profile function as many return events as call
# events.
# Source: Library manual, sys.setprofile
# Needs: setprofile, await-protocol, coroutines

import sys


class Pause:
    def __await__(self):
        yield


async def body():
    for _ in range(3):
        try:
            await Pause()
        except KeyError:
            pass


def main():
    events = []

    def profiler(frame, event, argument):
        if frame.f_code.co_name == "body":
            events.append(event)

    c = body()
    for resume in (lambda: c.send(None), lambda: c.throw(KeyError), c.close):
        sys.setprofile(profiler)
        try:
            resume()
        finally:
            sys.setprofile(None)
        print(events.count("call") == events.count("return"))


main()
