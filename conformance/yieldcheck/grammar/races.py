"""Rules for threads that advance one generator at the same time.

The schedule varies, so a case records only invariants: each value is delivered exactly once, and
the only error is the ValueError for a running generator.
"""

from yieldcheck.grammar.rules import Rules, guard, one_of, suite, when

_VALUE_COUNT = 1500  # enough that the threads overlap
_MAX_ATTEMPTS = 4000  # for each thread, so that it ends even if every attempt is refused

RULES: Rules = {
    "race-definitions": when(
        "races",
        "\n".join(
            [
                suite("def count_up(values)", "for value in values:", "    yield value"),
                suite("def contended(values)", "<contended-body>"),
                suite(
                    "def advance(g, barrier, values, errors)",
                    "barrier.wait(5)",
                    suite(
                        f"for _ in range({_MAX_ATTEMPTS})",
                        suite("try", "<contended-step>"),
                        suite("except StopIteration", "break"),
                        suite("except ValueError", "pass"),
                        suite(
                            "except BaseException as error", "errors.append(type(error))", "break"
                        ),
                    ),
                ),
            ]
        ),
    ),
    "contended-body": one_of(
        [
            "for value in values:\n    yield value",
            "yield from values",
            "yield from count_up(values)",
            "for value in count_up(values):\n    yield value",
            "return (value for value in values)",
            "for value in values:\n    try:\n        raise KeyError(value)\n"
            "    except KeyError:\n        yield value",
        ]
    ),
    "contended-step": one_of(
        [
            "values.append(next(g))",
            "values.append(g.send(None))",
            "for value in g:\n    values.append(value)\nbreak",
            "values.extend(g)\nbreak",
            "values.append(next(g))\ng.gi_running, g.gi_yieldfrom",
        ]
    ),
    "race": when(
        "races",
        guard(
            f"g = contended(range({_VALUE_COUNT}))",
            "barrier, results, errors = threading.Barrier(3), [[], [], []], []",
            "threads = [threading.Thread(target=advance, args=(g, barrier, values, errors)) for "
            "values in results]",
            "[thread.start() for thread in threads], [thread.join() for thread in threads]",
            f"log(sorted(sum(results, list(g))) == list(range({_VALUE_COUNT})), errors)",
        ),
    ),
}
