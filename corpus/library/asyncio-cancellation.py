# Rule: Cancelling a task throws CancelledError into its coroutine at the await, where it can be
# handled.
# Source: Library manual, asyncio, Task Cancellation
# Needs: coroutines, module-asyncio

import asyncio


async def worker(started):
    try:
        started.set()
        await asyncio.Event().wait()
    except asyncio.CancelledError:
        return "cancelled"


async def supervise():
    started = asyncio.Event()
    task = asyncio.create_task(worker(started))
    await started.wait()
    task.cancel()
    print(await task)


def main():
    asyncio.run(supervise())


main()
