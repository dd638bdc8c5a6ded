"""Applies passes until none helps.

Each step tests many edits singly. The next one goes on from all that worked, combined, and tests
that guess in the same batch, since a batch may cost a process or a build.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from yieldcheck.compare.constructs import parse_source
from yieldcheck.reduce.edits import Edit, Source, remove_unused_definitions
from yieldcheck.reduce.passes import Pass
from yieldcheck.reduce.protected import is_well_formed
from yieldcheck.reduce.scheduler import Search

type Predicate = Callable[[list[str]], Search[list[bool]]]
"""Which of these sources are still of interest."""
type Selector = Callable[[list[str]], Search[str | None]]
"""The first of these sources, which satisfy the predicate, that passes a costlier check too."""

MAX_CANDIDATES = 3000  # per reduction: several times what the largest generated cases take
_BATCH_LINES, _MIN_BATCH_SIZE = 900, 6  # a long case has many edits that work, and each is costly


def _select_first(texts: list[str]) -> Search[str | None]:
    yield from ()
    return next(filter(is_parsable, texts), None)


class Reducer:
    def __init__(
        self,
        predicate: Predicate,
        batch_size: int,
        has_time: Callable[[], bool],
        select: Selector = _select_first,
        screen: Predicate | None = None,
    ) -> None:
        """Candidates go to `predicate` at most `batch_size` at a time, while `has_time()`.

        `screen` is a cheap check that a source may satisfy `predicate`, and by default is that.
        """
        self._screen = screen or predicate
        self._predicate = predicate
        self._batch_size = batch_size
        self._has_time = has_time
        self._select = select
        self._tried_texts: set[str] = set()
        self._working_texts: set[str] = set()
        self._failed_edits: set[tuple[str, str, str]] = set()
        self.is_minimal = False
        """Whether the last reduction ended because no edit was left."""

    def reduce(
        self, text: str, passes: Sequence[Pass], retried: Sequence[Pass] = ()
    ) -> Search[str]:
        """An edit that failed on an earlier source is tried again only if its pass is `retried`."""
        self._tried_texts.add(text)
        self.is_minimal = False
        source = Source(text)
        candidates = self._find_candidates(source, passes, retried)
        guesses: list[str] = []
        while self._has_time() and len(self._tried_texts) < MAX_CANDIDATES:
            count = min(self._batch_size, max(_MIN_BATCH_SIZE, _BATCH_LINES // len(source.lines)))
            batch = dict(islice(candidates, count))
            if not batch and not guesses:
                self.is_minimal = True
                break
            working = yield from _filter_texts(self._predicate, [*batch, *guesses])
            working.sort(key=lambda each: (each not in batch, len(each)))
            # The first nearly always passes, and the check is costly.
            chosen = (yield from self._select(working[:1])) if working else None
            if not chosen and working[1:]:
                chosen = yield from self._select(working[1:])
                working = working[working.index(chosen) :] if chosen else []
            if not guesses or chosen in (source.text, *batch):
                failed = batch.keys() - set(working if chosen else ())
                self._failed_edits.update(_identify_edit(source, batch[each]) for each in failed)
            if chosen:
                self._working_texts.update([text, *working])
                self._working_texts.discard(text := chosen)
            edits = [batch[each] for each in working if each in batch]
            guesses = yield from self._combine_edits(source, edits)
            if (next_text := guesses[0] if guesses else text) != source.text:
                source = Source(next_text)
                candidates = self._find_candidates(source, passes, retried)
        return text

    def _find_candidates(
        self, source: Source, passes: Sequence[Pass], retried: Sequence[Pass]
    ) -> Iterator[tuple[str, Edit]]:
        def order_edits() -> Iterator[Edit]:
            failed: list[Edit] = []
            for find_edits in passes:
                for edit in find_edits(source):
                    if _identify_edit(source, edit) not in self._failed_edits:
                        yield edit
                    elif find_edits in retried:
                        failed.append(edit)
            yield from failed

        for edit in order_edits():
            text = _apply_edits(source, [edit])
            if self._is_new(text, source):
                yield text, edit

    def _combine_edits(self, source: Source, edits: list[Edit]) -> Search[list[str]]:
        """Texts that may work with several of `edits`, each of which works alone. Most first."""
        edits = source.select_disjoint(edits)
        if len(edits) < 2 or not self._has_time():
            return []
        # Two edits that each work may exclude each other, as two steps that finish a generator do.
        subsets = [edits, edits[: len(edits) * 2 // 3], edits[::2], edits[:1] + edits[1::2]]
        texts = [_apply_edits(source, subset) for subset in subsets if len(subset) > 1]
        texts = [text for text in texts if self._is_new(text, source)]
        texts = yield from _filter_texts(self._screen, texts)
        return sorted(filter(is_parsable, texts), key=len)

    def _is_new(self, text: str, original: Source) -> bool:
        # An edit may make a case longer on the way to a canonical form. It must be able to go back.
        is_way_back = text in self._working_texts and len(text) < len(original.text)
        if not text or (text in self._tried_texts and not is_way_back):
            return False
        self._working_texts.discard(text)
        self._tried_texts.add(text)
        return is_well_formed(text, original.text)


def _filter_texts(predicate: Predicate, texts: list[str]) -> Search[list[str]]:
    verdicts = (yield from predicate(texts)) if texts else []
    return [text for text, verdict in zip(texts, verdicts, strict=True) if verdict]


def _apply_edits(source: Source, edits: list[Edit]) -> str:
    """Definitions go with their last use, unless `source` needs one that it does not use."""
    text = source.apply_edits(edits)
    return text if source.has_unused_definition else remove_unused_definitions(text)


def _identify_edit(source: Source, edit: Edit) -> tuple[str, str, str]:
    """A key that survives edits elsewhere."""
    start, stop, text = edit
    return source.text[start:stop], text, source.text[max(0, start - 12) : start]


def is_parsable(text: str) -> bool:
    """The oracle refuses most that are not, but it may be of a later version than the host."""
    try:
        parse_source(text)
    except SyntaxError:
        return False
    return True
