"""Findings' ids."""

import re
from hashlib import sha256


def make_id(words: str, identity: str) -> str:
    """A slug of `words` for people, then a digest of `identity`, which alone decides equality."""
    slug = re.sub(r"[^a-z0-9]+", "-", words.lower()).strip("-")[:48].strip("-")
    return f"{slug or 'script'}-{sha256(identity.encode(errors='replace')).hexdigest()[:6]}"
