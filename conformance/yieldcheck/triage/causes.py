"""A reduced divergence's identity, and when two are taken for one root cause."""

import re
from typing import NamedTuple

from yieldcheck.compare.constructs import CONSTRUCTS
from yieldcheck.compare.differences import FLOW
from yieldcheck.model.aspects import ASPECTS, Kind
from yieldcheck.model.trace import FAILURES
from yieldcheck.triage.ids import make_id

INCIDENTAL_CONSTRUCTS = re.compile(
    r"generator|yield|yield-result|class|subclass|init-method|attribute-assignment|iter|consumer"
    r"|return|return-value|raise|if|for|except|except-as|finally|a?send|a?throw|a?close|frame"
    r"|name-attribute|exc-info|del-method|enter-method|exit-method|aenter-method|aexit-method"
    r"|iter-method|aiter-method|\w+-in-(try|for|sequence-display|arguments)|await-result|yield-after-jump"
    r"|yield-from-(builtin|literal)|comprehension-over-instance|return-value-in-handler|del-name|new-method"
    r"|throw-(stopiteration|generatorexit)|starred-bases|decorator|subscript|keyword-arguments"
)
"""Often needed only to make a difference show, so they say little about its cause."""

_CONDITIONS = frozenset(
    {"return-value", "yield-result", "yield-from-literal", "throw-stopiteration"}
    | {"throw-generatorexit"}
)
"""Those of them that may still decide whether an operation goes wrong."""

RELEASE = "release:suspended"
"""Among the needs of a case that depends on a generator's finalisation."""
UNREDUCED = "unreduced"
"""Among the needs of a case whose reduction was cut short, which are therefore not all needed."""

_BROAD_NEEDS = frozenset(
    {"coroutine", "async-generator", "await", "yield-from", "genexpr", "type-error", "with"}
    | {"send:suspended", "throw:suspended", "close:suspended", RELEASE, "runtime-error"}
    | {"await-custom-awaitable", "await-method", "next-method"}
)
"""Each of these is in the reproducers of many different bugs."""

_SETTINGS = frozenset({"coroutine", "async-generator", "await-custom-awaitable", "await-method"})
_AWAITING = {"await", "await-custom-awaitable", "await-method", "async-with", "yield-in-with"}
# Coroutines and awaitables share their machinery with generators, and so its faults.
_IMPLIED_NEEDS = [
    ({"await"}, "yield-from"),
    ({"async-with"}, "with"),
    ({"async-with"}, "yield-from"),
    ({"async-for"}, "yield-from"),
    *[({f"{name}:running"}, "next:running") for name in ("send", "throw", "close")],
    ({"throw:awaitable"}, "throw:suspended"),
    *[
        ({name}, "yield-in-try")
        for name in ("yield-in-except", "yield-in-finally", "yield-in-with")
    ],
    *[({name}, "yield-in-try") for name in ("async-with", "throw-method", "close-method")],
    ({"generator-context-manager"}, "close:suspended"),
    ({RELEASE}, "close:suspended"),
    ({"close:awaitable"}, "close:suspended"),
    ({"throw:suspended", "throw-generatorexit"}, "close:suspended"),
]

_KINDS: dict[str, Kind] = {
    FLOW: "semantics",
    "crash": "crash",
    "hang": "hang",
    "refused": "refused",
}
_SKIPPED_METHOD = re.compile(r"__\w+__ runs \w+Error")
_CAUSE = re.compile(r"(.*?)(?: at <(.*)>)? given ([^\n]*)", re.DOTALL)
# The first that a cause's family or needs mention decides.
_TOPICS = [
    ("lifetimes", r"release:|del-method|collection|weakref|unraisable|err_msg"),
    ("frames", r"\bf_|frame|traceback"),
    ("introspection", r"\bgi_"),
    ("async-generators", r"async-generator|anext"),
    ("coroutines", r"coroutine|await|async"),
    ("exception-state", r"__context__|__cause__|exc_info|bare-raise"),
    ("genexprs", r"genexpr"),
    ("delegation", r"yield-from"),
    ("stopiteration", r"stopiteration"),
    ("close", r"close:"),
    ("throw", r"throw"),
    ("context-managers", r"with"),
    ("finally", r"finally"),
    ("send", r"send:"),
    ("scopes", r"nested|global|nonlocal|walrus|\bdel\b"),
    ("expressions", r"display|subscript|conditional|comparison|star|augmented|operator|string"),
]


class Cause(NamedTuple):
    """A symptom, and what a case needs to show it. A finding's `symptoms` hold these as text."""

    symptom: str
    needs: frozenset[str]
    site: str = ""
    """The kind of code at which the sides part, and how. For a failure, the error that was due."""

    def __str__(self) -> str:
        site = f" at <{self.site}>" * bool(self.site)
        return f"{self.symptom}{site} given {' '.join(sorted(self.needs))}"

    @classmethod
    def parse(cls, text: str) -> Cause:
        match = _CAUSE.fullmatch(text)
        if not match:
            return cls(text, frozenset())
        return cls(match[1], frozenset(match[3].split()), match[2] or "")

    @property
    def family(self) -> str:
        return self.symptom.partition(":")[0]

    @property
    def kind(self) -> Kind:
        aspect = ASPECTS.get(self.family)
        return aspect.kind if aspect else _KINDS.get(self.family, "semantics")

    @property
    def topic(self) -> str:
        words = " ".join([self.family, *self.needs])
        return next((topic for topic, pattern in _TOPICS if re.search(pattern, words)), "protocol")

    @property
    def core(self) -> frozenset[str]:
        core = {need for need in self.needs if not INCIDENTAL_CONSTRUCTS.fullmatch(need)}
        if any(need.endswith((":running", ":finished")) for need in core):
            # Any operation may have brought the generator to that state.
            core = {need for need in core if not need.endswith((":created", ":suspended"))}
        if "async-generator" in core and any(need.endswith(":running") for need in core):
            core -= _AWAITING  # any of them may have kept it running
        return frozenset(core)

    @property
    def is_specific(self) -> bool:
        """Whether the core is narrow enough to name a cause."""
        return bool(self.core - _BROAD_NEEDS) or len(self.core - _SETTINGS) > 2

    @property
    def conditions(self) -> frozenset[str]:
        """All that a case needs to meet this cause, as far as its reproducer tells."""
        if self.is_specific:
            return self.core
        is_bare = len(self.core - _SETTINGS) < 2
        return self.core | (self.needs & (_CONDITIONS | ({"yield-in-try"} if is_bare else set())))

    @property
    def is_self_explanatory(self) -> bool:
        """Whether the symptom alone names the cause, as a message does."""
        is_explained_refusal = self.family == "refused" and not self.symptom.endswith("SyntaxError")
        return self.kind == "wording" or is_explained_refusal

    def make_finding_id(self) -> str:
        """It rests on no more than it must, so that other seeds come to the same one."""
        if self.is_self_explanatory:
            return make_id(self.family, self.symptom)
        if UNREDUCED in self.needs:
            return make_id(f"{self.family} {UNREDUCED}", self.symptom)
        words = sorted(self.core, key=lambda need: (need in _BROAD_NEEDS, ":" not in need, need))
        prefix = [self.family] if self.family != FLOW else [] if words else [self.site]
        site = "" if self.is_specific else self.site
        identity = f"{FLOW} {site}" if self.family == FLOW else self.symptom
        return make_id(" ".join(prefix + words[:3]), " ".join([identity, *words]))

    def covers(self, other: Cause) -> bool:
        """Whether `other`, which is reduced too, is most likely this root cause again.

        If `other` cannot do without all that triggers this one, it is taken for an effect of it.
        """
        if self.is_self_explanatory or other.is_self_explanatory:
            return self.symptom == other.symptom
        if UNREDUCED in other.needs and self.symptom == other.symptom:
            return True
        implied = {need for premises, need in _IMPLIED_NEEDS if premises <= other.needs}
        if self.family != FLOW and "close:suspended" in other.needs | implied:
            implied.add("throw:suspended")
        is_within = self.core <= other.needs | implied
        if self.family in FAILURES or other.family in FAILURES:
            is_same_site = bool(self.site) and self.site == other.site
            return self.symptom == other.symptom and (is_within or is_same_site)
        if self.family == FLOW:
            if self.site == other.site and _SKIPPED_METHOD.fullmatch(self.site):
                return True
            # Once an operation goes wrong, so does whatever is observed in it or after it.
            has_operation = any(":" in need for need in self.core)
            if has_operation and self.conditions <= other.needs | implied:
                return True
            return is_within and (self.is_specific or self._has_same_site(other))
        # A detail that is wrong in the simplest generator is wrong whatever drives it.
        is_universal = all(need.endswith((":created", ":suspended")) for need in self.core)
        if is_universal and self.symptom == other.symptom:
            return True
        is_alike = self.symptom == other.symptom or (
            self.family == other.family and self.is_specific
        )
        return is_within and is_alike

    def _has_same_site(self, other: Cause) -> bool:
        """Or the same kind of code raises the same wrong error, or misses the same right one."""
        culprit, *outcomes = self.site.split() or [""]
        other_culprit, *other_outcomes = other.site.split() or [""]
        shares_error = any(
            outcome == other_outcome != "KeyError" and outcome.endswith("Error")
            for outcome, other_outcome in zip(outcomes, other_outcomes, strict=False)
        )
        # Syntax is capitalised. A call, unlike that, may lead to any code.
        is_same_syntax = culprit[:1].isupper() and culprit not in ("Call", "Expr", "YieldFrom")
        is_same_syntax &= bool(self.core) and self.core == other.core
        return self.site == other.site or (
            culprit == other_culprit and (shares_error or is_same_syntax)
        )


def find_distinctive_constructs(constructs: frozenset[str]) -> list[str]:
    """Those worth a mention in a title, the most specific first."""
    if UNREDUCED in constructs:
        return []
    names = {name for name in constructs if not INCIDENTAL_CONSTRUCTS.fullmatch(name)}
    names = names - {"coroutine", "async-generator"} or {"finally", "decorator"} & constructs
    # "yield-in-lambda" says all that "lambda" does.
    names = {name for name in names if not any(name != other and name in other for other in names)}
    return sorted(
        names & CONSTRUCTS.keys(), key=lambda name: (name in _BROAD_NEEDS, -name.count("-"), name)
    )
