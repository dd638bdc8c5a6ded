"""Where the guided engines keep inputs between runs."""

from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from yieldcheck.grammar.cases import get_grammar_digest
from yieldcheck.model.errors import YieldcheckError
from yieldcheck.sides.pair import Pair

FORMAT = 1


def make_engine_directory(root: str | None, engine: str) -> Path:
    """`root` is the user's --fuzz-corpus."""
    directory = Path(root or user_cache_path("yieldcheck") / "fuzz", f"{engine}-{FORMAT}")
    try:
        directory.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise YieldcheckError(
            f"cannot keep the fuzz corpus in {directory}: {error.strerror}. "
            "Give --fuzz-corpus another directory"
        ) from None
    return directory


def compute_storage_key(pair: Pair, *details: object) -> str:
    """The same bytes are another case under other rules or features, so each has its own store."""
    identity = repr((get_grammar_digest(), sorted(pair.features), details))
    return sha256(identity.encode()).hexdigest()[:16]


def list_other_stores(store: Path) -> list[Path]:
    """Those of other grammars and sides, the newest first. They seed a store that is new."""
    others = [each for each in store.parent.glob(f"*{store.suffix}") if each != store]
    return sorted(others, key=lambda each: -each.stat().st_mtime)
