"""The view of a host frame that guest code gets."""

import types
from collections.abc import Callable
from typing import Any

from yieldvm.host.emulation import hide_vm_frames


class HostFrameView:
    """Forwards to a host frame, but its `f_back` leads on to guest frames."""

    __slots__ = ("__weakref__", "vm_host_frame", "vm_translate")

    def __init__(self, host_frame: Any, translate: Callable[[Any], object]) -> None:
        object.__setattr__(self, "vm_host_frame", host_frame)
        object.__setattr__(self, "vm_translate", translate)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return types.FrameType

    @hide_vm_frames
    def __getattr__(self, name: str) -> Any:
        value = getattr(self.vm_host_frame, name)
        return self.vm_translate(value) if name == "f_back" else value

    @hide_vm_frames
    def __setattr__(self, name: str, value: object) -> None:
        setattr(self.vm_host_frame, name, value)

    @hide_vm_frames
    def __delattr__(self, name: str) -> None:
        delattr(self.vm_host_frame, name)

    def __dir__(self) -> list[str]:
        return dir(self.vm_host_frame)

    def __repr__(self) -> str:
        return repr(self.vm_host_frame)


HostFrameView.__name__ = HostFrameView.__qualname__ = "frame"
HostFrameView.__module__ = "builtins"
