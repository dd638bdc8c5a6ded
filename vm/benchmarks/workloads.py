"""The generator workloads that `speed.py` runs natively and on the VM."""

import collections
import contextlib


def plain_iteration():
    def count(limit):
        for number in range(limit):
            yield number * 2

    total = 0
    for value in count(200_000):
        total += value
    return total


def send():
    def accumulate():
        total = 0
        while True:
            total += yield total

    accumulator = accumulate()
    next(accumulator)
    for number in range(200_000):
        total = accumulator.send(number)
    return total


def deep_delegation():
    def delegate(depth):
        if depth:
            yield from delegate(depth - 1)
        else:
            for number in range(10_000):
                yield number + 1

    total = 0
    for value in delegate(30):
        total += value
    return total


def throw():
    def survive():
        caught = 0
        while True:
            try:
                yield caught
            except ValueError:
                caught += 1

    survivor = survive()
    next(survivor)
    for _ in range(50_000):
        caught = survivor.throw(ValueError)
    return caught


def create_and_close():
    def pair(first):
        yield first
        yield first + 1

    total = 0
    for number in range(50_000):
        generator = pair(number)
        total += next(generator)
        generator.close()
    return total


def recursive_walk():
    def walk(node):
        left, value, right = node
        if left is not None:
            yield from walk(left)
        yield value
        if right is not None:
            yield from walk(right)

    tree = None
    for height in range(14):
        tree = (tree, height, tree)
    total = 0
    for value in walk(tree):
        total += value
    return total


def pipeline():
    def keep_multiples(source, factor):
        for number in source:
            if number % factor == 0:
                yield number

    def pair_up(source):
        previous = None
        for number in source:
            yield previous, number
            previous = number

    return sum(second for _, second in pair_up(keep_multiples(iter(range(150_000)), 3)))


def expressions():
    words = ["alpha", "beta", "gamma", "delta"] * 10
    total = 0
    for width in range(1500):
        total += sum(len(word) + width for word in words if word != "beta")
        total += len(list(word.upper() for word in words[:5]))  # noqa: C400
    return total


def close_with_cleanup():
    def guarded(log):
        try:
            yield 1
        finally:
            log.append(2)

    log = []
    for _ in range(20_000):
        generator = guarded(log)
        next(generator)
        generator.close()
    return len(log)


def await_chain():
    class Suspend:
        def __await__(self):
            yield

    async def add(first, second):
        return first + second

    async def accumulate():
        total = 0
        for number in range(40_000):
            total = await add(total, number)
            if not number & 7:
                await Suspend()
        return total

    return sum(1 for _ in accumulate().__await__())


def async_iteration():
    async def count(limit):
        for number in range(limit):
            yield number

    async def double(source):
        async for number in source:
            yield number * 2

    async def collect():
        return len([number async for number in double(count(40_000))])

    try:
        collect().send(None)
    except StopIteration as stop:
        return stop.value


def scheduler():
    class Task:
        def __init__(self, steps):
            self.remaining = steps

        def run(self, counts):
            while self.remaining > 0:
                self.remaining -= 1
                counts[self.remaining & 3] += 1
                yield
            return self.remaining

    counts = dict.fromkeys(range(4), 0)
    queue = collections.deque(Task(20).run(counts) for _ in range(2000))
    while queue:
        task = queue.popleft()
        try:
            next(task)
        except StopIteration:
            continue
        queue.append(task)
    return counts


def context_manager():
    @contextlib.contextmanager
    def track(stack, item):
        stack.append(item)
        try:
            yield item
        finally:
            stack.pop()

    total, stack = 0, []
    for number in range(10_000):
        with track(stack, number) as item:
            total += item
    return total


def propagation():
    def fail(number):
        yield number
        raise KeyError(number)

    def relay(number):
        yield from fail(number)

    total = 0
    for number in range(8000):
        try:
            for value in relay(number):
                total += value
        except KeyError:
            total += 1
    return total


def create_suspended_generators(count):
    def pair(first):
        yield first
        yield first + 1

    generators = [pair(0) for _ in range(count)]
    for generator in generators:
        next(generator)
    return generators


TIMED = [
    *(plain_iteration, send, deep_delegation, throw, create_and_close, recursive_walk, pipeline),
    *(expressions, close_with_cleanup, await_chain, async_iteration, scheduler, context_manager),
    propagation,
]
