"""The directory that `generate` and `export` write their scripts to."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from yieldcheck.model.errors import YieldcheckError


@contextmanager
def open_output_directory(directory: Path) -> Iterator[None]:
    """Create `directory`, which must be empty, and report any failure to write in it."""
    try:
        directory.mkdir(parents=True, exist_ok=True)
        if any(directory.iterdir()):
            raise YieldcheckError(
                f"{directory} is not empty, and nothing is overwritten. Choose another --out"
            )
        yield
    except OSError as error:
        raise YieldcheckError(f"cannot write to {directory}: {error.strerror}") from None
