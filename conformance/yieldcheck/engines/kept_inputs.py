"""The Atheris corpus: inputs with their coverage, in one SQLite file that all jobs share."""

import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from yieldcheck.model.errors import YieldcheckError

MAX_INPUTS = 2000

_LOCK_SECONDS = 60.0


class KeptInputs:
    def __init__(self, path: Path) -> None:
        self.path = path

    def load(self) -> dict[bytes, bytes]:
        """The coverage of each input, once the needless ones are gone."""
        with self._transaction() as database:
            return _minimise(database, MAX_INPUTS)

    def read_inputs(self) -> list[bytes]:
        """Without changing the file, which another release may still use. None if it is damaged."""
        address = f"{self.path.absolute().as_uri()}?mode=ro"
        with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as database:
            return [data for (data,) in database.execute("SELECT data FROM inputs")]
        return []

    def add(self, inputs: Mapping[bytes, bytes]) -> None:
        rows = [(data, zlib.compress(coverage)) for data, coverage in inputs.items()]
        with self._transaction() as database:
            database.executemany("INSERT OR IGNORE INTO inputs VALUES (?, ?)", rows)
            if database.execute("SELECT count(*) FROM inputs").fetchone()[0] > MAX_INPUTS:
                _minimise(database, MAX_INPUTS * 3 // 4)  # with room, so that this is seldom done

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path, timeout=_LOCK_SECONDS)) as database, database:
                database.execute("BEGIN IMMEDIATE")
                database.execute(
                    "CREATE TABLE IF NOT EXISTS inputs (data BLOB UNIQUE, coverage BLOB NOT NULL)"
                )
                yield database
        except (sqlite3.Error, zlib.error) as error:
            raise YieldcheckError(
                f"cannot use the fuzz corpus {self.path}: {error}. "
                "Remove it, or give --fuzz-corpus another directory"
            ) from None


def _minimise(database: sqlite3.Connection, limit: int) -> dict[bytes, bytes]:
    """Take inputs from the widest down, each only if it adds coverage; keep those that add most."""
    rows = database.execute("SELECT data, coverage FROM inputs")
    stored = {data: zlib.decompress(coverage) for data, coverage in rows}
    bits = {data: int.from_bytes(coverage) for data, coverage in stored.items()}
    covered, gains = 0, {}
    for data in sorted(bits, key=lambda data: -bits[data].bit_count()):
        if gain := (bits[data] & ~covered).bit_count():
            gains[data] = gain
            covered |= bits[data]
    kept = {data: stored[data] for data in sorted(gains, key=lambda data: -gains[data])[:limit]}
    database.executemany(
        "DELETE FROM inputs WHERE data = ?", [(data,) for data in stored if data not in kept]
    )
    return kept
