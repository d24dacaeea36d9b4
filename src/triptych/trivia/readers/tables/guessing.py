"""Works out from a table's cells the roles that are not known, and gives each layout that fits.

The question is found first, and then whatever shows the right answer: ticks, a key or a mark.
If nothing does, one column must be the right answer itself, and only the user can say which.
"""

from collections.abc import Sequence
from dataclasses import replace

from triptych.trivia.question import MOST_OPTIONS
from triptych.trivia.readers.columns import Role
from triptych.trivia.readers.reading import BadPack, KeyMeaning
from triptych.trivia.readers.tables import cells, keys, ticks
from triptych.trivia.readers.tables.cells import cells_in, is_number, mostly
from triptych.trivia.readers.tables.known import KEYS, OPTIONS, Known
from triptych.trivia.readers.tables.layout import ANSWER_ONLY, LETTER_ONLY, Layout
from triptych.trivia.readers.tables.options import is_starred
from triptych.trivia.readers.tables.rows import Row, usual_width

_WIDEST = 30  # columns that are searched in a table with no known header


def layouts(known: Known) -> list[Layout]:
    """Find the layouts that fit, the likeliest first. There are none if the table is no quiz."""
    unknown = known.filled(Role.UNKNOWN)
    if known.chosen.keys() == known.roles.keys() and known.chosen:
        _check_complete(known)
    if not known.headed:
        width = min(usual_width(known.sample), _WIDEST)
        unknown = [column for column in unknown if column < width]
        if sum(c < width for c in unknown + known.having(Role.QUESTION, *KEYS, *OPTIONS)) < 2:
            return []
    searches = [_Search(known, question, unknown) for question in _questions(known, unknown)]
    found = [layout for search in searches for layout in search.shown()]
    found = found or [layout for search in searches for layout in search.unshown()]
    if not found and known.headed:
        raise BadPack(
            "no column is headed Correct answer; type that above the right answers and import "
            "the file again (or, on the command line, use --key-column)"
        )
    return [known.with_details(layout) for layout in found]


def _check_complete(known: Known) -> None:
    """Refuse roles that the user has given to every column, if they leave out a vital one."""
    if not known.having(Role.QUESTION):
        raise BadPack("no column is the question")
    if not known.having(*KEYS, *OPTIONS):
        raise BadPack("no column is the key or the answer")


def _questions(known: Known, unknown: list[int]) -> list[int]:
    """Find the columns that may hold the questions. A number, a category or answers may precede."""
    sample = known.sample
    worded = [column for column in unknown if not mostly(sample, column, is_number)]
    if named := known.having(Role.QUESTION) or (worded[:2] if known.headed else []):
        return [max(named, key=lambda column: sum(map(len, cells_in(sample, column))))]
    if known.headed:
        raise BadPack(
            "no column is headed Question; type that above the questions and import the file "
            "again (or, on the command line, use --question-column)"
        )
    if asking := [column for column in worded if mostly(sample, column, cells.asks)]:
        return asking[:1]
    # In two columns, a short cell before a long one is a term and its definition.
    is_wide = len(unknown + known.having(*KEYS, *OPTIONS)) > 2
    varied = [
        column
        for column in worded
        if not cells.is_repetitive(sample, column)
        and not (is_wide and cells.is_serial(sample, column))
        and not mostly(sample, column, keys.is_letter)
    ] or worded
    for column in varied:
        ever_asks = any(map(cells.asks, cells_in(sample, column)))
        if column == varied[0]:
            if ever_asks or mostly(sample, column, cells.is_sentence):
                break
        elif ever_asks or (is_wide and _is_wordiest(column, worded, sample)):
            return [column, varied[0]]
    return varied[:1]


def _is_wordiest(column: int, columns: list[int], sample: Sequence[Row]) -> bool:
    """Say whether a column holds sentences that are far longer than the cells on either side."""
    place, length = columns.index(column), cells.mean_length(sample, column)
    beside = columns[place - 1 : place] + columns[place + 1 : place + 2]
    longest = max(cells.mean_length(sample, each) for each in beside)
    return mostly(sample, column, cells.is_sentence) and length > 1.5 * longest


class _Search:
    """Looks for the answers, given the column of the questions."""

    def __init__(self, known: Known, question: int, unknown: list[int]) -> None:
        self.known, self.sample, self.question = known, known.sample, question
        self.series = known.option_series()  # the option columns, if they are known
        self.free = [column for column in unknown if column != question]  # with no role yet
        self.before = [column for column in self.free if column < question]
        self.after = [column for column in self.free if column > question]

    def shown(self) -> list[Layout]:
        """Find the layouts in which the table shows which answer is right."""
        known = self.known
        ticked = ticks.layouts(known, self.question)
        if ticked and (known.headed or known.having(Role.TICK, *KEYS)):
            return ticked
        if named := known.having(*KEYS):
            filled = known.filled(Role.KEY) + known.filled(Role.ANSWER)
            return self._with_named_keys(filled or named[:1])
        # A column of ticks fits as a key too, if they are 0 and 1, or repeat each other's words.
        tick_columns = {column for layout in ticked for column in layout.ticks}
        worded, numeric = self._with_guessed_keys([c for c in self.free if c not in tick_columns])
        if found := (worded + ticked) or self._marked():
            # Numbers are a rival only where the key usually stands, and if they are not all alike.
            rivals = [each for each in numeric if self._varies(each.key) and not self.series]
            return found + [each for each in rivals if each.key == self.free[-1]]
        if any(map(self._may_be_points, numeric)):
            return numeric + [each for each in self.unshown() if numeric[0].key not in each.roles]
        return numeric

    def unshown(self) -> list[Layout]:
        """List the layouts in which one column is the right answer and the others are wrong."""
        sample = self.sample
        before = [c for c in self.before if not (self.after and cells.is_serial(sample, c))]
        every = self.after or before
        alike = cells.alike_among(sample, every)
        in_front = [c for c in before[-1:] if self.after and not cells.is_repetitive(sample, c)]
        if self.series:
            return self._unshown_beside(self.series[0], [*alike[:1], *in_front, *alike[-1:]])
        width = usual_width(sample)
        if 5 * sum(len(row.cells) == width for row in sample) < 3 * len(sample):
            return []  # prose has commas too, but not as many in each line
        pairs = [(key, alike) for key in (*alike[:1], *in_front, *alike[-1:])]
        if len(every) <= MOST_OPTIONS:
            pairs += [(key, tuple(every)) for key in every[:1] + every[-1:]]
        pairs += [(key, ()) for key in (*alike[:1], *in_front)]
        return [self._right_and_wrong(key, wrong) for key, wrong in dict.fromkeys(pairs)]

    def _unshown_beside(self, options: Sequence[int], answers: Sequence[int]) -> list[Layout]:
        """List the places for the right answer, when the options' columns are known."""
        alike = [c for c in answers if not options or cells.are_alike(self.sample, c, options[0])]
        found = [self._right_and_wrong(key, options) for key in alike]
        if len(options) > 1 and not (found and self.known.roles[options[0]] is Role.WRONG):
            found += [self._right_and_wrong(key, options) for key in (options[0], options[-1])]
            found += [self._right_and_wrong(options[0], ())] * (len(options) == 2)
        return found

    def _right_and_wrong(self, key: int, wrong: Sequence[int]) -> Layout:
        return Layout(self.question, (), key, ANSWER_ONLY).with_options(wrong, self.sample)

    def _with_named_keys(self, named: Sequence[int]) -> list[Layout]:
        """Keep the layouts whose key marks an option, or failing that those of the first key.

        Beside "Correct", a column "Answer" that marks nothing is a remark or a pupil's attempt.
        """
        found = []
        for key in named:
            found += self._with_options(key) or self._with_wrong_answers(key)
        fitting = [layout for layout in found if keys.fitting(layout, self.sample)]
        if not fitting and mostly(self.sample, named[0], lambda c: cells.truth_of(c) is not None):
            return found  # "Correct" may answer a true-or-false question, or mark a pupil
        return fitting or [layout for layout in found if layout.key == named[0]]

    def _with_wrong_answers(self, key: int) -> list[Layout]:
        """Offer the unknown columns beside an answer as wrong ones, before borrowing any."""
        sample = self.sample
        alike = [
            column
            for column in self.after
            if self._right_and_wrong(key, [column]).has_options(sample)
            or (cells.are_alike(sample, column, key) and not cells.is_serial(sample, column))
        ]
        offers = [alike] * bool(alike) + [self.after] * (len(self.after) > 1) + [[]]
        return [self._right_and_wrong(key, wrong) for wrong in offers]

    def _with_guessed_keys(self, columns: Sequence[int]) -> tuple[list[Layout], list[Layout]]:
        """Try each column as the key. Returns the layouts with a letter or text, then a number."""
        sample = self.sample
        worded: list[Layout] = []
        numeric: list[Layout] = []
        for key in reversed(columns):
            if (
                key in self.before
                and len(sample) > len(self.after)
                and cells.is_serial(sample, key)
            ):
                continue
            found = [each for each in self._with_options(key) if keys.fitting(each, sample)]
            if found and key == self.free[-1] and keys.fitting(found[0], sample) == [*LETTER_ONLY]:
                return found, []
            if not mostly(sample, key, is_number):
                worded += found
            elif not numeric:
                numeric = found
            elif key in self.after and any(each.options == numeric[0].options for each in found):
                numeric += found  # it is not among the options, so it is as likely as the last
        # The answer's text may follow its letter, which is then no option.
        lettered = {each.key for each in worded if KeyMeaning.LETTER in keys.fitting(each, sample)}
        worded = [each for each in worded if lettered.isdisjoint(each.options)]
        if varied := [each.key for each in numeric if self._varies(each.key)]:
            # Beside that, a later column that is always 1 is points, and a first "A" is an option.
            numeric = [each for each in numeric if each.key <= max(varied)]
            worded = [e for e in worded if [e.key] != self.after[:1] or self._varies(e.key)]
        return worded, numeric

    def _with_options(self, key: int) -> list[Layout]:
        """Give a key its known options, or else the unknown columns among which it marks one."""
        bare, sample = Layout(self.question, (), key), self.sample
        if self.series:
            found = [bare.with_options(columns, sample) for columns in self.series]
            return list(map(self.known.with_meanings, found))
        bare = self.known.with_meanings(bare)
        left, right = sorted((self.question, key))
        blocks = [  # between the question and the key, after both, or before both
            [column for column in self.free if left < column < right],
            [column for column in self.free if column > right],
            [column for column in self.free if column < left],
        ]
        if key < self.question:
            blocks[:2] = blocks[1], blocks[0]
        if key in self.after:  # a guess, so only the likeliest place for its options counts
            blocks = [next(filter(None, blocks), [])]
        elif key not in self.free:  # a key that is certain can also pick out one column of lists
            blocks += [[column] for column in self.free]
        for block in blocks:
            is_pair = len(block) == 2 and not mostly(sample, key, is_number)  # such as "None" and 5
            columns = block if is_pair else _without_numbers(block, sample)
            layout = bare.with_options(columns, sample)
            is_narrow = len(layout.options) <= 2 * MOST_OPTIONS
            if is_narrow and layout.has_options(sample) and keys.fitting(layout, sample):
                return _without_feedback(layout, sample)
        return []

    def _marked(self) -> list[Layout]:
        """Find the layout in which nearly every row has one option with a star, bold or colour."""
        sample, every = self.sample, _without_numbers(self.after or self.before, self.sample)
        # A long right answer may look like a remark, so a column with any mark is an option too.
        ends = [c for c in every if any(c in row.marked or is_starred(row.at(c)) for row in sample)]
        ends += cells.alike_among(sample, every) if ends else ()
        guess = tuple(column for column in every if ends and min(ends) <= column <= max(ends))
        for options in filter(None, self.series or [guess, tuple(every), tuple(every[:1])]):
            layout = Layout(self.question, options, options[0], LETTER_ONLY, marked=True)
            marked = (len(layout.key_in(row)) == 1 or layout.marked_in(row) for row in sample)
            if cells.nearly_all(marked) and layout.has_options(sample):
                return [layout]
        return []

    def _may_be_points(self, layout: Layout) -> bool:
        """Say whether a key of numbers may as well be each question's points, or its round."""
        numbers = cells_in(self.sample, layout.key)
        only_low = set(numbers) <= {"1", "2"} and len(numbers) > 2 and len(layout.options) > 2
        is_text = KeyMeaning.TEXT in keys.fitting(layout, self.sample)
        return self.known.headed or layout.key < self.question or (only_low and not is_text)

    def _varies(self, column: int) -> bool:
        return len({row.at(column) for row in self.sample}) > 1


def _without_numbers(columns: Sequence[int], sample: Sequence[Row]) -> Sequence[int]:
    """Leave out columns of numbers after options that are words: a time limit, or points."""
    words = [column for column in columns if not mostly(sample, column, is_number)]
    enough_rows = len(sample) > (1 if len(words) > 1 else 2)
    return words if words and enough_rows and words == columns[: len(words)] else columns


def _without_feedback(whole: Layout, sample: Sequence[Row]) -> list[Layout]:
    """Return the ways to take a layout's option columns, the likeliest first.

    Feedback, a hint or a category among the options would be shown as one, and would shift what
    the key marks. So where the key fits as well without such columns, both ways are returned.
    """
    columns, fit = whole.options, keys.best_fit(whole, sample)
    if len(columns) < 3 or (len(sample) < 2 and len(columns) < MOST_OPTIONS):
        return [whole]

    def narrowed(options: tuple[int, ...]) -> list[Layout]:
        fewer = replace(whole, options=options)
        fits = 1 < len(options) < len(columns) and keys.best_fit(fewer, sample) >= fit
        return [fewer] if fits else []

    alike = cells.alike_among(sample, columns)
    # One wordy column amid the others is an option: right answers are often the longest.
    one_amid = len(alike) == len(columns) - 1 and {columns[0], columns[-1]} <= set(alike)
    found = [whole] if one_amid else [*narrowed(alike), whole]
    # Feedback that looks like the options shows only in a key that never reaches the far columns.
    paired = len(columns) >= MOST_OPTIONS and len(columns) % 2 == 0
    if paired and len(set(cells_in(sample, whole.key))) > 1:
        found += narrowed(columns[::2])
    return [each for each in found if len(each.options) <= MOST_OPTIONS] or found
