"""The process that libFuzzer runs in, since it never gives control back. It runs no case.

It writes each input to stdout as a line of hex, and reads that input's counters from stdin,
followed by an input that it must offer next, or zeros.
Arguments: the number of counters, the size of an input, a directory of inputs to start from, then
libFuzzer's own.
"""

import ctypes
import os
import random
import sys
from functools import cache
from importlib import import_module

import atheris

_FRESH_SHARE = 0.25  # mutants alone stay near the corpus, and the counters see only part of a case


def serve(counter_count: int, input_size: int, options: list[str]) -> None:
    counters = (ctypes.c_uint8 * counter_count)()
    requested: list[bytes] = []

    def mutate(data: bytes, _limit: int, seed: int) -> bytes:
        if requested:
            return requested.pop()
        generator = random.Random(seed)
        fresh = generator.randbytes(input_size)
        if len(data) < input_size or generator.random() < _FRESH_SHARE:
            return fresh
        mutant: bytes = atheris.Mutate(data, 2 * input_size)
        # The program is read from the front and the driver from the back: resize between them.
        seam = input_size * 3 // 4
        return (mutant[:seam] + fresh)[:seam] + (fresh + mutant[seam:])[seam - input_size :]

    # Atheris instruments only bytecode, so the counters are registered as a C compiler's would be.
    # That waits for the first input: loaded before `Fuzz`, the library would ignore `mutate`.
    @cache
    def register_counters() -> None:
        library = ctypes.CDLL(import_module("atheris.core_with_libfuzzer").__file__)
        end = ctypes.byref(counters, counter_count)
        library["__sanitizer_cov_8bit_counters_init"](counters, end)

    def test(data: bytes) -> None:
        register_counters()
        print(data.hex(), flush=True)
        reply = sys.stdin.buffer.read(counter_count + input_size)
        if len(reply) < counter_count + input_size:
            os._exit(0)
        if any(next_input := reply[counter_count:]):
            requested.append(next_input)
        ctypes.memmove(counters, reply, counter_count)

    atheris.Setup(["libfuzzer", *options], test, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    os.chdir(sys.argv[3])
    # Given the directory itself, libFuzzer would write to it.
    seeds = [f"-seed_inputs={','.join(names)}"] if (names := os.listdir()) else []
    serve(int(sys.argv[1]), int(sys.argv[2]), [*seeds, *sys.argv[4:]])
