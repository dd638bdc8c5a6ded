"""Everything that differs between CPython versions, apart from the bytecode itself.

Each rule describes the newest patch release of a minor version.
"""

import sys
from typing import Final, final

OLDEST: Final = 14
NEWEST: Final = 15


def validate_host(implementation: str, major: int, minor: int) -> int:
    """Return `minor` if the VM supports this Python, and raise ImportError otherwise."""
    if implementation != "cpython" or major != 3 or not OLDEST <= minor <= NEWEST:
        raise ImportError(
            f"yieldvm runs the bytecode of CPython 3.{OLDEST} to 3.{NEWEST}, "
            f"and this is {implementation} {major}.{minor}"
        )
    return minor


@final
class Rules:
    def __init__(self, minor: int) -> None:
        self.minor = minor

        # Throwing and closing
        self.throw_marks_running_first = minor >= 15
        self.close_stops_async_generator = minor <= 14
        self.athrow_checks_arguments_early = minor >= 15
        self.athrow_frees_first_argument_first = minor >= 15

        # Frames
        self.has_state_attribute = minor >= 15
        self.clear_finalizes_generator = minor <= 14

        # The stack and operands
        self.iterator_slot_count = 2 if minor >= 15 else 1
        self.resume_depth_mask = 8 if minor >= 15 else 4  # set if no handler encloses the yield

        # Tracing
        self.send_reports_stop_iteration = minor <= 14
        self.exception_events_are_local = minor >= 15

        # Modules
        self.has_lazy_imports = minor >= 15
        self.modules_have_cached_attribute = minor <= 14

        # Wording
        self.suspended_frame_article = "an" if minor == 15 else "a"
        self.await_result_error_names_method = minor >= 15


RULES: Final = Rules(
    validate_host(sys.implementation.name, sys.version_info[0], sys.version_info[1])
)
