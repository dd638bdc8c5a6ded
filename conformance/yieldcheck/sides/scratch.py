"""A temporary directory that is removed even if this process is killed."""

import shutil
import subprocess
import tempfile
from pathlib import Path

# The end of input means that we died. The retry is for children that were still writing.
_REMOVE_AT_EOF = 'read _ || rm -rf "$1" || { sleep 1; rm -rf "$1"; }'


class ScratchDirectory:
    def __init__(self) -> None:
        self.path = Path(tempfile.mkdtemp(prefix="yieldcheck-"))
        self._guard = subprocess.Popen(
            ["/bin/sh", "-c", _REMOVE_AT_EOF, "sh", self.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            process_group=0,
        )

    def close(self) -> None:
        shutil.rmtree(self.path, ignore_errors=True)
        if self._guard.returncode is None:
            self._guard.communicate(b"\n")
