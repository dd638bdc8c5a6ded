"""Separates the audit events that the guest causes from those of the VM's own work.

The VM reads `tb_frame`, builds code objects and calls `id`, and the host audits all of those. It
does such work muted, and raises the guest's events itself where it replaces an audited operation.
"""

import sys
from typing import Any, Final, final

from mypy_extensions import i64


@final
class AuditState:
    def __init__(self) -> None:
        self.has_hooks = False
        self.mute_depth: i64 = 0


AUDIT: Final = AuditState()


def call_muted(function: Any, *args: object) -> Any:
    AUDIT.mute_depth += 1
    try:
        return function(*args)
    finally:
        AUDIT.mute_depth -= 1


def get_muted(owner: object, name: str) -> Any:
    return call_muted(getattr, owner, name) if AUDIT.has_hooks else getattr(owner, name)


def get_address(value: object) -> object:
    address: object = call_muted(id, value) if AUDIT.has_hooks else id(value)
    return address


def get_raw_address(value: object) -> i64:
    if AUDIT.has_hooks:
        address: i64 = call_muted(id, value)
        return address
    return id(value)


def audit_attribute_read(owner: object, name: str) -> None:
    if AUDIT.has_hooks:
        sys.audit("object.__getattr__", owner, name)
