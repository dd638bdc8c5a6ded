"""Upgrades a baseline of format 1, keeping every entry with its notes and comments."""

import tomlkit

from yieldcheck.baseline.schema import FORMAT
from yieldcheck.model.aspects import ASPECTS
from yieldcheck.model.trace import FAILURES


def migrate_document(document: tomlkit.TOMLDocument) -> None:
    """Format 1 recognised cases by `signs`. Digests and exclusions need a run to record them."""
    if document.get("format") != 1:
        return
    document["format"] = FORMAT
    entries = document.get("divergence")
    for entry in entries if isinstance(entries, list) else []:
        if not isinstance(entry, dict):
            continue
        entry.pop("hazards", None)  # it had an effect only in the built-in list
        match entry.pop("signs", None):
            case [str(sign), *_]:
                aspect = sign.partition(":")[0]
                kind = ASPECTS[aspect].kind if aspect in ASPECTS else aspect
                if kind in (*FAILURES, "introspection", "wording"):
                    entry["kind"] = kind
