"""The layout of a table that has a header row: a product's template, or a home-made one."""

import re
from collections.abc import Sequence
from dataclasses import replace

from triptych.trivia.readers.reading import BadPack, Choices, KeyMeaning
from triptych.trivia.readers.tables import keys
from triptych.trivia.readers.tables.headings import NUMBERING, Heading, Role, head_a_list, heading
from triptych.trivia.readers.tables.rows import Layout, Row, can_be_options, is_number, mostly

KAHOOT, BLOOKET, QUIZIZZ = "Kahoot", "Blooket", "Quizizz"
_DEEPEST_HEADER, _WIDEST_HEADER = 50, 200
_TICK = re.compile(r"true|false|yes|no|[01xyn✓]", re.I)
_POSITIONS = (KeyMeaning.LETTER, KeyMeaning.FROM_1, KeyMeaning.FROM_0)


def header_index(rows: Sequence[Row]) -> int | None:
    """Found by its words, since titles and instructions may stand above it."""
    for index, row in enumerate(rows[:_DEEPEST_HEADER]):
        headings = _headings(row)
        roles = [each.role for each in headings]
        if roles[:1] == [Role.UNKNOWN] and row.cells[0].endswith("?"):
            continue  # a question, whose options happen to be words such as "Key" or "Q"
        options = roles.count(Role.OPTION) + roles.count(Role.WRONG)
        keyed = Role.KEY in roles or Role.ANSWER in roles
        if Role.QUESTION in roles and (keyed or options > 1):
            return index
        if [each.words for each in headings[:2]] == [{"q"}, {"a"}]:
            return index
        under_titles = all(above.reach < row.reach for above in rows[:index])
        if under_titles and keyed and options > 1 and not any("?" in cell for cell in row.cells):
            return index  # only the question's heading is strange
    return _list_header_index(rows[:_DEEPEST_HEADER])


def _list_header_index(rows: Sequence[Row]) -> int | None:
    """Its words may as well be a question and an answer, so only the first row can be one."""
    filled = [row for row in rows if row.reach > 1]
    no_wider = 2 * sum(row.reach <= filled[0].reach for row in filled[1:]) > len(filled[1:])
    return rows.index(filled[0]) if no_wider and head_a_list(_headings(filled[0])) else None


def layouts(header: Row, sample: Sequence[Row], choices: Choices) -> list[Layout]:
    """Several, if the headings leave it open which columns hold the answers."""
    headings = _headings(header)
    if head_a_list(headings):
        headings[:2] = Heading(Role.QUESTION), Heading(Role.ANSWER)
    headings += [Heading(Role.UNKNOWN)] * (_widest(sample) - len(headings))

    def having(*roles: Role) -> list[int]:
        return [column for column, each in enumerate(headings) if each.role in roles]

    question = choices.question_column
    if question is None:
        worded = [c for c in having(Role.UNKNOWN) if not mostly(sample, c, is_number)]
        question = _wordiest(having(Role.QUESTION) or worded[:2], sample)
    options, key_columns = having(Role.OPTION, Role.WRONG), having(Role.KEY)
    if all(headings[column].label for column in options):  # B means "Option B", wherever it stands
        options.sort(key=lambda column: headings[column].label)
    if choices.key_column is None and _tick_each_option(key_columns, sample):
        raise BadPack(
            "each option has its own column to say whether it is right; put one column in their "
            "place, headed Correct answer, with the right option's letter"
        )
    answers = having(Role.ANSWER)
    if not options and (len(answers) > 1 or (key_columns and can_be_options(answers, sample))):
        options, answers = answers, []  # Answer, Answer, Answer, Correct
    elif len(options) == 1 and not key_columns + answers:  # Q, A
        options, answers = [], options
    key_columns = key_columns + answers if choices.key_column is None else [choices.key_column]
    key_columns = [key for key in key_columns if _is_filled(key, sample)] or key_columns[:1]
    strange = [
        column
        for column in having(Role.UNKNOWN)
        if column not in (question, *key_columns) and _is_filled(column, sample)
    ]
    if len(options) == 1 and not can_be_options(options, sample):
        options += _unheaded_after(options[0], header, strange)  # one heading, merged over several
    if choices.option_columns is not None:
        options, strange = list(choices.option_columns), []

    category, difficulty, kind = (
        next(iter(having(role)), None) for role in (Role.CATEGORY, Role.DIFFICULTY, Role.KIND)
    )
    bare = Layout(question, tuple(options), question, category, difficulty, kind)
    if not key_columns:
        return _without_key_heading(bare, strange, sample)
    found = []
    for key in key_columns:
        layout = replace(bare, key=key, options=tuple(c for c in options if c != key))
        layout = _informed(layout, headings, sample)
        found += [layout] if options else _without_option_headings(layout, strange, sample)
    # Beside "Correct", a column "Answer" that marks nothing is a remark or a pupil's attempt.
    return [layout for layout in found if keys.fitting(layout, sample)] or found[:1]


def _headings(row: Row) -> list[Heading]:
    return [heading(cell) for cell in row.cells[: min(row.reach, _WIDEST_HEADER)]]


def _widest(sample: Sequence[Row]) -> int:
    return min(max((row.reach for row in sample), default=0), _WIDEST_HEADER)


def _is_filled(column: int, sample: Sequence[Row]) -> bool:
    return any(row.at(column) for row in sample)


def _tick_each_option(key_columns: list[int], sample: Sequence[Row]) -> bool:
    filled = [column for column in key_columns if _is_filled(column, sample)]
    return len(filled) > 1 and all(mostly(sample, column, _TICK.fullmatch) for column in filled)


def _unheaded_after(column: int, header: Row, strange: list[int]) -> list[int]:
    end = column + 1
    while end in strange and not header.at(end):
        end += 1
    return list(range(column + 1, end))


def _wordiest(columns: list[int], sample: Sequence[Row]) -> int:
    if not columns:
        raise BadPack(
            "no column is headed Question; type that above the questions and import the file "
            "again (or, on the command line, use --question-column)"
        )
    return max(columns, key=lambda column: sum(len(row.at(column)) for row in sample))


def _informed(layout: Layout, headings: list[Heading], sample: Sequence[Row]) -> Layout:
    """With all that the headings say about the key."""
    known = dict(enumerate(headings))
    key = known.get(layout.key, Heading(Role.UNKNOWN))
    options = [known.get(column, Heading(Role.UNKNOWN)) for column in layout.options]
    if any(option.role is Role.WRONG for option in options):
        return replace(layout, meanings=(KeyMeaning.ANSWER,))
    first_label = options[0].label if options else ""
    from_1 = first_label == "1" and not key.words & {"index", "idx"}
    layout = replace(layout, numbered_from_1=from_1)
    if from_1 and (product := _product(headings, options[0])):
        theirs = replace(layout, product=product, meanings=(KeyMeaning.FROM_1,))
        if _keeps_to_template(theirs, sample):
            return theirs
    if first_label == "0" or key.words >= {"0", "based"}:
        return replace(layout, meanings=tuple(set(KeyMeaning) - {KeyMeaning.FROM_1}))
    if key.words >= {"1", "based"} or key.words >= {"1", str(len(options))}:  # "Correct (1-4)"
        return replace(layout, meanings=(KeyMeaning.FROM_1,))
    if key.words & (NUMBERING | {"letter"}):
        return replace(layout, meanings=_POSITIONS)
    return replace(layout, meanings=(KeyMeaning.TEXT,)) if "text" in key.words else layout


def _product(headings: list[Heading], first_option: Heading) -> str:
    def has(*words: str) -> bool:
        return any(each.words.issuperset(words) for each in headings)

    if "option" in first_option.words:
        return QUIZIZZ if has("question", "text") and has("question", "type") else ""
    if "answer" not in first_option.words or not has("time"):
        return ""
    return BLOOKET if has("question", "#") and has("question", "text") else KAHOOT


def _keeps_to_template(layout: Layout, sample: Sequence[Row]) -> bool:
    """People borrow a template's headings, and then mark the answers in their own way."""
    own_ways = replace(layout, meanings=tuple(KeyMeaning))
    fits = keys.fits(own_ways, sample)
    return fits[KeyMeaning.FROM_1] >= max(fits.values())


def _without_option_headings(
    layout: Layout, strange: list[int], sample: Sequence[Row]
) -> list[Layout]:
    """Columns with strange headings may be the options, wrong answers, or nothing to us."""
    between = [column for column in strange if layout.question < column < layout.key]
    after = [column for column in strange if column > max(layout.question, layout.key)]
    for columns in (between, after):
        if can_be_options(columns, sample):
            guess = replace(layout, options=tuple(columns))
            if keys.fitting(guess, sample):
                return [guess]
    if len(others := between + after) < 2:
        return [layout]
    return [replace(layout, options=tuple(others), meanings=(KeyMeaning.ANSWER,)), layout]


def _without_key_heading(layout: Layout, strange: list[int], sample: Sequence[Row]) -> list[Layout]:
    guesses = (replace(layout, key=column) for column in strange)
    if keyed := [
        guess
        for guess in guesses
        if keys.fitting(guess, sample) and not mostly(sample, guess.key, is_number)
    ]:
        return keyed
    # A column of small numbers may as well be points, so it is only offered.
    offers = [g for c in strange if keys.fitting(g := replace(layout, key=c), sample)]
    if len(layout.options) < 2:
        raise BadPack(
            "no column is headed Correct answer; type that above the right answers and import "
            "the file again (or, on the command line, use --key-column)"
        )
    answer_only = replace(layout, meanings=(KeyMeaning.ANSWER,))
    first, *middle, last = layout.options
    return [
        *offers,
        replace(answer_only, key=first, options=(*middle, last)),
        replace(answer_only, key=last, options=(first, *middle)),
    ]
