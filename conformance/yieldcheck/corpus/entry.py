"""One member of the corpus."""

from typing import NamedTuple

from yieldcheck.model.case import Case


class Entry(NamedTuple):
    name: str
    """The topic, a slash and the case's own name, such as "throw/finished-generator"."""
    topic: str
    case: Case
    needs: frozenset[str]
    """The features that both sides must have."""
    rule: str
    """What it checks. For a script with no `Rule:`, its first comment, if any."""
    source: str
    """The document that states the rule, if the header names one."""
    path: str
    """The script, or the module that composes the table."""
