"""Finds the layouts in which each option has a column that ticks it as right or wrong."""

from collections import Counter
from collections.abc import Iterator, Sequence

from triptych.trivia.question import FEWEST_OPTIONS, MOST_OPTIONS
from triptych.trivia.readers.columns import Role
from triptych.trivia.readers.reading import BadPack
from triptych.trivia.readers.tables.cells import TICKS, YES, are_alike, cells_in, truth_of
from triptych.trivia.readers.tables.known import KEYS, OPTIONS, Known
from triptych.trivia.readers.tables.layout import LETTER_ONLY, Layout
from triptych.trivia.readers.tables.rows import Row

# From one option to the next, and from an option to its tick. Feedback may be a third column.
_PATTERNS = ((2, 1), (2, -1), (3, 1), (3, 2))
_SIZES = range(MOST_OPTIONS + 2, FEWEST_OPTIONS - 1, -1)


def layouts(known: Known, question: int) -> list[Layout]:
    """Find the layouts whose ticks single out an option in the most rows."""
    if chosen := known.having(Role.TICK):
        options = known.having(*OPTIONS)
        if len(options) != len(chosen):
            raise BadPack("each option column needs one tick column")
        return [_layout(question, options, chosen, tick_words(chosen, known.sample))]
    found = [layout for layout in _patterns(known, question) if _is_allowed(layout, known)]
    best = max((_singly_ticked(layout, known.sample) for layout in found), default=0)
    return [layout for layout in found if _singly_ticked(layout, known.sample) == best]


def tick_words(columns: Sequence[int], sample: Sequence[Row]) -> frozenset[str]:
    """Return what a ticked cell holds in these columns, or nothing if they are not ticks."""
    counts = Counter(cell.casefold() for column in columns for cell in cells_in(sample, column))
    truths = sum(count for word, count in counts.items() if truth_of(word) is not None)
    if truths >= 0.95 * counts.total():
        words = YES.intersection(counts)
        return words - {"x"} if words & TICKS else words  # beside a tick, x is a cross
    # In any language, the word for "right" is the only one, or else the rarer of two.
    word, count = counts.most_common()[-1]
    if len(counts) > 2 or (len(counts) == 2 and count >= 0.45 * counts.total()):
        return frozenset()
    spread = sum(word in map(str.casefold, cells_in(sample, column)) for column in columns)
    return frozenset([word] if spread >= min(len(columns), 2) else [])


def _is_allowed(layout: Layout, known: Known) -> bool:
    """Say whether ticks account for every known key. The user names their first column as that."""
    if any(column in known.chosen for column in layout.ticks if column != layout.key):
        return False
    if known.chosen.get(layout.key, Role.KEY) not in KEYS:
        return False
    keys, answers = known.filled(Role.KEY), known.filled(Role.ANSWER)
    return set(keys) <= set(layout.ticks) and set(answers) <= {*layout.ticks, *layout.options}


def _patterns(known: Known, question: int) -> Iterator[Layout]:
    """Try the usual places for ticks: beside each option, or all together after the options."""
    sample, start = known.sample, question + 1
    if series := known.option_series():
        for options in filter(None, series):
            offsets = dict.fromkeys((1, -1, 2, len(options)))
            yield from filter(None, (_tried(question, options, each, sample) for each in offsets))
        return
    for step, offset in _PATTERNS:
        first = start + (offset < 0)
        spans = (range(first, first + size * step, step) for size in _SIZES)
        if widest := next(filter(None, (_tried(question, s, offset, sample) for s in spans)), None):
            yield widest
    yield from filter(None, (_tried(question, range(start, start + n), n, sample) for n in _SIZES))


def _tried(
    question: int, columns: Sequence[int], offset: int, sample: Sequence[Row]
) -> Layout | None:
    """Return the layout with a tick `offset` columns from each option, if the cells bear it out."""
    options, ticks = list(columns), [column + offset for column in columns]
    if min(ticks) < 0 or {question, *options}.intersection(ticks):
        return None
    if not (words := tick_words(ticks, sample)):
        return None
    # A last option that is never ticked may be an explanation or a time, with nothing after it.
    while len(options) > 1 and not cells_in(sample, ticks[-1]):
        if cells_in(sample, options[-1]) and are_alike(sample, options[-1], options[0]):
            break
        del options[-1], ticks[-1]
    # "Yes" or "1" may be an option, so one column of them is not enough.
    used = [column for column in ticks if cells_in(sample, column)]
    if len(used) < FEWEST_OPTIONS or not all(cells_in(sample, column) for column in options[:2]):
        return None
    # A column that is 1 in every row is points, unless no other is ever ticked.
    constant = any(all(row.at(column).casefold() in words for row in sample) for column in used)
    layout = _layout(question, options, ticks, words)
    return (
        layout if _singly_ticked(layout, sample) >= len(sample) / (1 if constant else 2) else None
    )


def _layout(question: int, options: list[int], ticks: list[int], words: frozenset[str]) -> Layout:
    key = min(ticks)
    return Layout(question, tuple(options), key, LETTER_ONLY, ticks=tuple(ticks), tick_words=words)


def _singly_ticked(layout: Layout, sample: Sequence[Row]) -> int:
    """Count the rows in which one option is ticked."""
    keys = ((layout.key_in(row), row) for row in sample)
    return sum(
        len(key) == 1 and bool(row.at(layout.options[ord(key) - ord("A")])) for key, row in keys
    )
