"""Tells the VM's own host frames from all others."""

from typing import Any, Final

from yieldvm.host import PACKAGE_PREFIX
from yieldvm.host.audit import get_muted

PROXY_MARKER: Final = "<proxy>"  # ends co_names in the VM's code that has a guest's file name

_PACKAGE_PREFIX: Final[str] = PACKAGE_PREFIX


def is_vm_code(code: Any) -> bool:
    file_name: str = code.co_filename
    if file_name.startswith(_PACKAGE_PREFIX):
        return True
    names: tuple[str, ...] = code.co_names
    return len(names) > 0 and names[-1] == PROXY_MARKER


def skip_vm_entries(traceback: Any) -> Any:
    while traceback is not None and is_vm_code(
        get_muted(get_muted(traceback, "tb_frame"), "f_code")
    ):
        traceback = traceback.tb_next
    return traceback
