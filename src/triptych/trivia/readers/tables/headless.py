"""The layout of a table with no header row, which is usually question, options, key."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from triptych.trivia.question import DIFFICULTIES, MOST_OPTIONS
from triptych.trivia.readers.reading import Choices, KeyMeaning
from triptych.trivia.readers.tables import keys
from triptych.trivia.readers.tables.rows import Layout, Row, can_be_options, is_number, mostly

_WIDEST = 30
_TRUE_FALSE_WIDTH = 4  # question, True, False, key
_ANSWER_ONLY = (KeyMeaning.ANSWER,)


def layouts(sample: Sequence[Row], choices: Choices) -> list[Layout]:
    """Several if the content leaves it open, and none if this is no table of questions."""
    question, others = _columns(sample, choices)
    if not others:
        return []
    difficulty = next((c for c in others if mostly(sample, c, _is_difficulty)), None)
    others = [column for column in others if column != difficulty] or others
    found = _keyed(question, others, sample, choices)
    if not found and _is_regular(sample):
        found = _unkeyed(question, others, choices)
    return [replace(layout, difficulty=difficulty) for layout in found]


def usual_width(rows: Sequence[Row]) -> int:
    """The commonest. A comma too many widens a row, so of equally common ones, the narrowest."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    if _TRUE_FALSE_WIDTH in widths and max(widths) > _TRUE_FALSE_WIDTH + 1:
        del widths[_TRUE_FALSE_WIDTH]
    return min(widths, key=lambda width: (-widths[width], width), default=1)


def with_keys_aligned(rows: list[Row], sample: Sequence[Row]) -> list[Row]:
    """Where rows with fewer options end early, moves each one's key under the other keys."""
    width = min(max(row.reach for row in sample), usual_width(sample))

    def aligned(row: Row) -> Row:
        if not 2 < (reach := row.reach) < width:
            return row
        *rest, key = row.cells[:reach]
        return Row(row.line, [*rest, *[""] * (width - reach), key])

    def most_marked(rows: Sequence[Row]) -> int:
        found = layouts(rows, Choices())
        return max((max(keys.fits(each, rows).values()) for each in found), default=0)

    moved = list(map(aligned, sample))
    if moved != sample and most_marked(moved) > most_marked(sample):
        return list(map(aligned, rows))
    return rows


def _columns(sample: Sequence[Row], choices: Choices) -> tuple[int, list[int]]:
    """The question's, and those that may hold its answers."""
    width = min(usual_width(sample), _WIDEST)
    filled = [column for column in range(width) if any(row.at(column) for row in sample)]
    question = choices.question_column
    if question is None:  # it may follow a number or a category
        worded = [column for column in filled if not mostly(sample, column, is_number)]
        asking = [column for column in worded if mostly(sample, column, _asks)]
        if not worded:
            return 0, []
        question = (asking or worded)[0]
    after = [column for column in filled if column > question]
    return question, after or [column for column in filled if column != question]


def _keyed(
    question: int, others: list[int], sample: Sequence[Row], choices: Choices
) -> list[Layout]:
    plain: list[Layout] = []
    numeric: list[Layout] = []
    for layout in _arrangements(question, others, sample, choices):
        if meanings := keys.fitting(layout, sample):
            by_number = mostly(sample, layout.key, is_number)
            (numeric if by_number else plain).append(layout)
            if meanings == [KeyMeaning.LETTER] and layout.key == others[-1]:
                return [layout]
    # Small numbers turn up among options and as points, so they count only in the key's own place.
    last = [layout for layout in numeric if layout.key == others[-1]]
    if varied := [layout for layout in last if _varies(layout.key, sample)]:
        return [
            each for each in plain if each.key != others[0] or _varies(each.key, sample)
        ] + varied
    return plain or last or numeric


def _varies(column: int, sample: Sequence[Row]) -> bool:
    return len({row.at(column) for row in sample}) > 1


def _arrangements(
    question: int, others: list[int], sample: Sequence[Row], choices: Choices
) -> Iterator[Layout]:
    """Each key column, from the right, with its options before it or else after it."""
    for key in reversed(others) if choices.key_column is None else [choices.key_column]:
        options = choices.option_columns
        if options is None:
            beside = [c for c in others if c < key] or [c for c in others if c > key]
            options = _without_time_limit(beside, sample)
        if (
            key not in options
            and len(options) <= MOST_OPTIONS + 2
            and can_be_options(options, sample)
        ):
            yield Layout(question, options, key)


def _without_time_limit(columns: list[int], sample: Sequence[Row]) -> tuple[int, ...]:
    """A last column of numbers, after options that are words, is a time limit or points."""
    numeric = [mostly(sample, column, is_number) for column in columns]
    if len(columns) > 2 and len(sample) > 1 and numeric[-1] and not any(numeric[:-1]):
        return tuple(columns[:-1])
    return tuple(columns)


def _unkeyed(question: int, others: list[int], choices: Choices) -> list[Layout]:
    """With no key, one column is the right answer. Only the user can say which."""
    options = choices.option_columns
    if choices.key_column is not None:
        answers = [choices.key_column]
    else:
        free = [column for column in others if column not in (options or ())]
        answers = list(dict.fromkeys(free[:1] + free[-1:]))
    if options is not None:
        return [Layout(question, options, key) for key in answers]
    beside = [Layout(question, tuple(c for c in others if c != key), key) for key in answers]
    if len(answers) == 1:
        return beside
    alone = Layout(question, (), answers[0])
    return [*(replace(layout, meanings=_ANSWER_ONLY) for layout in beside), alone]


def _is_regular(sample: Sequence[Row]) -> bool:
    """Prose has commas too, but not the same number in each line."""
    width = usual_width(sample)
    return 5 * sum(len(row.cells) == width for row in sample) >= 3 * len(sample)


def _asks(cell: str) -> bool:
    return cell.endswith(("?", "\N{FULLWIDTH QUESTION MARK}"))


def _is_difficulty(cell: str) -> bool:
    return cell.casefold() in DIFFICULTIES
