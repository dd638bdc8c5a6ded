"""What a case covers of the VM, whichever sides are being compared."""

from collections.abc import Sequence

from yieldcheck.model.case import Case
from yieldcheck.sides.host import ReferenceVm

# libFuzzer takes counts from one of these up to the next for the same thing.
_RANGE_STARTS = (1, 2, 3, 4, 8, 16, 32, 128)
_COUNT_TO_BIT = bytes(
    (1 << sum(count >= start for start in _RANGE_STARTS)) >> 1 for count in range(256)
)
_BIT_TO_COUNT = bytes.maketrans(bytes(1 << bit for bit in range(8)), bytes(_RANGE_STARTS))


class Guide:
    """Coverage is a byte for each counter, with one bit set for the range that its count is in."""

    def __init__(self) -> None:
        self._vm = ReferenceVm()
        self.size = self._vm.counter_count

    def measure_coverage(self, cases: Sequence[Case]) -> list[bytes]:
        """Nothing is covered by a case that crashes or hangs the VM."""
        return [each.translate(_COUNT_TO_BIT) for each in self._vm.run_with_coverage(cases)]

    def close(self) -> None:
        self._vm.close()


def convert_to_counters(coverage: bytes) -> bytes:
    return coverage.translate(_BIT_TO_COUNT)
