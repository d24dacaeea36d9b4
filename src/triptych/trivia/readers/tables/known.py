"""Collects what the user, the source and the headings say that each column is."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from triptych.trivia.question import DIFFICULTIES
from triptych.trivia.readers.columns import Role, column_letters
from triptych.trivia.readers.reading import BadPack, Choices, KeyMeaning
from triptych.trivia.readers.tables import keys
from triptych.trivia.readers.tables.cells import cells_in, mostly, names_a_picture
from triptych.trivia.readers.tables.headings import (
    DETAILS,
    WIDEST_HEADER,
    Heading,
    head_a_list,
    headings_of,
)
from triptych.trivia.readers.tables.layout import ANSWER_ONLY, Layout
from triptych.trivia.readers.tables.rows import Row, Table, sample_of

KAHOOT, BLOOKET, QUIZIZZ = "Kahoot", "Blooket", "Quizizz"
OPTIONS, KEYS = (Role.OPTION, Role.WRONG), (Role.KEY, Role.ANSWER)
FIELDS = {  # of Choices, that each name one column
    Role.QUESTION: "question_column",
    Role.KEY: "key_column",
    Role.CATEGORY: "category_column",
    Role.EXPLANATION: "explanation_column",
    Role.PICTURE: "picture_column",
    Role.SECONDS: "seconds_column",
}
# The roles that more than one column may have.
_SEVERAL = (*OPTIONS, Role.TICK, Role.FEEDBACK, Role.ANSWER_PICTURE, Role.UNUSED)
_RIVALS = ((Role.QUESTION,), (*KEYS, Role.TICK), OPTIONS)  # to choose one column unseats the others
_SECONDS_IN = {
    "sec": 1, "secs": 1, "seconds": 1, "ms": 0.001, "milliseconds": 0.001, "min": 60, "minutes": 60,
}  # fmt: skip
_NO_CHOICES = Choices()


class Known:
    """The role of each column, as far as it can be told with no guess. The rest are UNKNOWN."""

    def __init__(
        self,
        table: Table,
        header: Row | None = None,
        choices: Choices = _NO_CHOICES,
        *,
        headed: bool = False,
    ) -> None:
        self.sample = sample_of(table.rows)
        self.headed = headed  # whether the header names the questions or the answers
        self.chosen: dict[int, Role] = {}  # by the user
        self._option_columns = choices.option_columns
        listed, named = _chosen_roles(choices)
        headings = headings_of(header.cells) if header else []
        widest = min(max((row.reach for row in self.sample), default=0), WIDEST_HEADER)
        width = max(widest, 1 + max([*listed, *named, *table.declared], default=-1))
        self.headings = headings + [Heading(Role.UNKNOWN)] * (width - len(headings))

        # The headings speak first, then the source, and then the user. Each overrules the last.
        self.roles = dict(enumerate(each.role for each in self.headings))
        if header and headed:
            self._read_in_context(header, headings)
        else:  # in an unknown language, a heading that looks like "Answer" is chance
            trusted = self.having(*DETAILS) if len(headings) > 2 else []
            self.roles |= {column: Role.UNKNOWN for column in self.roles if column not in trusted}
            if table.question is not None:
                self.roles[table.question] = Role.QUESTION
        self.roles |= table.declared
        self._overrule(listed)
        self._overrule(named)
        self._add_evident()

    def having(self, *roles: Role) -> list[int]:
        """Return the columns with any of these roles, from left to right."""
        return [column for column, role in self.roles.items() if role in roles]

    def filled(self, *roles: Role) -> list[int]:
        """Return the columns with these roles that have any content."""
        return [column for column in self.having(*roles) if cells_in(self.sample, column)]

    def option_series(self) -> list[tuple[int, ...]]:
        """Return the option columns in their labels' order, since B is "Option B" wherever it is.

        `Option A, Response A, Option B, Response B` is two series, of which one is the options.
        """
        if self._option_columns is not None:
            return [self._option_columns]
        options, headings = self.having(*OPTIONS), self.headings
        labels = [(self.roles[column], headings[column].label) for column in options]
        if not (self.headed and options and all(label for _, label in labels)):
            return [tuple(options)] if options else []
        options.sort(key=lambda column: headings[column].label)
        series: dict[frozenset[str], list[int]] = {}
        if len(set(labels)) < len(labels) and options[0] not in self.chosen:
            for c in options:
                series.setdefault(headings[c].words - {headings[c].label}, []).append(c)
        return [tuple(each) for each in series.values() if len(each) > 1] or [tuple(options)]

    def with_meanings(self, layout: Layout) -> Layout:
        """Narrow what a layout's key may mean, by what the headings say."""
        if any(self.roles[column] is Role.WRONG for column in layout.options):
            return replace(layout, meanings=ANSWER_ONLY)
        if not self.headed:
            return layout
        first = self.headings[layout.options[0]] if layout.options else Heading(Role.UNKNOWN)
        layout = keys.narrowed(layout, self.headings[layout.key].words, first.label)
        if layout.numbered_from_1 and (product := self._product(first)):
            fits = keys.fits(layout, self.sample)
            # People borrow a template's headings, and then mark the answers in their own way.
            if fits[KeyMeaning.FROM_1] >= max(fits.values()):
                return replace(layout, product=product, meanings=(KeyMeaning.FROM_1,))
        return layout

    def with_details(self, layout: Layout) -> Layout:
        """Add to a layout its category, explanation, picture and so on."""
        used = layout.roles
        spare = [column for column in self.having(*DETAILS) if column not in used]
        feedback = self._feedback(layout, spare)
        amid_options = range(min(layout.options, default=0), max(layout.options, default=0))
        details: dict[Role, int] = {}
        for column in sorted(spare, key=lambda column: not cells_in(self.sample, column)):
            role = self.roles[column]
            explains_one = role is Role.EXPLANATION and column in (*feedback, *amid_options)
            if role not in _SEVERAL and column in self.chosen:
                details[role] = column
            elif role not in _SEVERAL and not explains_one:
                details.setdefault(role, column)
        words = self.headings[details[Role.SECONDS]].words if Role.SECONDS in details else ()
        return replace(
            layout,
            details=details,
            feedback=feedback if len(feedback) == len(layout.options) else (),
            answer_pictures=tuple(self.having(Role.ANSWER_PICTURE)),
            time_unit=next((length for unit, length in _SECONDS_IN.items() if unit in words), 1),
        )

    def _read_in_context(self, header: Row, headings: Sequence[Heading]) -> None:
        """Settle the headings whose meaning depends on those beside them."""
        roles = self.roles
        if head_a_list(headings):
            roles |= {0: Role.QUESTION, 1: Role.ANSWER}
        for column in self.having(Role.UNKNOWN):  # a mistyped "Optoin C" after "Option B"
            if (role := roles.get(column - 1)) in OPTIONS and role is not None:
                before, this = self.headings[column - 1].label, self.headings[column].label
                is_taken = any(self.headings[each].label == this for each in self.having(role))
                if before and this == chr(ord(before) + 1) and not is_taken:
                    roles[column] = role
        options, answers, keyed = (self.having(*each) for each in (OPTIONS, [Role.ANSWER], KEYS))

        def lists_options(column: int, key: int) -> bool:
            return Layout(0, (column,), key).has_options(self.sample)

        if not options and answers and len(keyed) > 1:  # Answer, Answer, Correct
            if len(answers) > 1 or lists_options(answers[0], self.having(Role.KEY)[0]):
                roles |= dict.fromkeys(answers, Role.OPTION)
        elif len(options) == 1 and not keyed:  # Q, A, unless a star marks one in a list
            if not keys.fitting(Layout(0, (options[0],), options[0], marked=True), self.sample):
                roles[options[0]] = Role.ANSWER
        elif len(options) == 1 and not lists_options(options[0], options[0]):
            column, unknown = options[0] + 1, self.filled(Role.UNKNOWN)
            while column in unknown and not header.at(column):  # one heading merged over several
                roles[column], column = roles[options[0]], column + 1

    def _overrule(self, chosen: Mapping[int, Role]) -> None:
        """Give columns the roles that the user chose, and take those from any others."""
        for rivals in _RIVALS:
            if any(role in rivals for role in chosen.values()):
                others = [column for column in self.having(*rivals) if column not in chosen]
                self.roles |= dict.fromkeys(others, Role.UNUSED)
        for column, role in chosen.items():
            # --option-columns only says where they are, so "Wrong 1" still holds a wrong answer.
            if not (self.roles[column] is Role.WRONG and column in (self._option_columns or ())):
                self.roles[column] = role
        self.chosen |= chosen

    def _add_evident(self) -> None:
        """Find the one column of difficulties and the one of pictures, by their cells."""
        tests = {Role.DIFFICULTY: _is_difficulty, Role.PICTURE: names_a_picture}
        for role, test in tests.items():
            found = [c for c in self.having(Role.UNKNOWN) if mostly(self.sample, c, test)]
            if len(found) == 1 and len(self.roles) > 2:  # several are a question's options
                self.roles[found[0]] = role
        for column in self.having(Role.UNUSED):
            is_link = self.headings[column].is_link and column not in self.chosen
            if is_link and mostly(self.sample, column, names_a_picture):
                self.roles[column] = Role.PICTURE

    def _feedback(self, layout: Layout, spare: Sequence[int]) -> tuple[int, ...]:
        """Pick the columns that each explain one option, in the options' order."""
        chosen = self.having(Role.FEEDBACK)
        explaining = set(self.having(Role.EXPLANATION)).intersection(spare).difference(self.chosen)
        labelled = [column for column in explaining if self.headings[column].label]
        if chosen or len(labelled) > 1:
            return tuple(sorted(chosen or labelled, key=lambda c: (self.headings[c].label, c)))
        following = tuple(option + 1 for option in layout.options)
        return following if len(following) > 1 and explaining.issuperset(following) else ()

    def _product(self, first_option: Heading) -> str:
        """Name the quiz program whose template has these headings, if one has."""

        def has(*words: str) -> bool:
            return any(each.words.issuperset(words) for each in self.headings)

        if "option" in first_option.words:
            return QUIZIZZ if has("question", "text") and has("question", "type") else ""
        if "answer" not in first_option.words or not has("time"):
            return ""
        return BLOOKET if has("question", "#") and has("question", "text") else KAHOOT


def _chosen_roles(choices: Choices) -> tuple[dict[int, Role], dict[int, Role]]:
    """Return the roles in `choices.columns`, and those of its other fields, which overrule them."""
    listed = {c: Role(role) for c, role in enumerate(choices.columns or ()) if role != Role.UNKNOWN}
    named = [(column, Role.OPTION) for column in choices.option_columns or ()]
    named += [(c, role) for role, f in FIELDS.items() if (c := getattr(choices, f)) is not None]
    if len(dict(named)) < len(named):
        raise BadPack("the question, the options, the key and the rest need different columns")
    counts = Counter(Role.KEY if role is Role.ANSWER else role for role in listed.values())
    for role, count in counts.items():
        if count > 1 and role not in _SEVERAL:
            name = "key or the answer" if role is Role.KEY else role
            raise BadPack(f"only one column can be the {name}")
    return listed, dict(named)


def check_chosen(choices: Choices, rows: Sequence[Row]) -> None:
    """Refuse choices that name a column which the table does not have."""
    chosen = [c for roles in _chosen_roles(choices) for c in roles]
    width = max((len(row.cells) for row in rows), default=1) if chosen else 1
    for column in chosen:
        if not 0 <= column < width:
            name, last = column_letters(column), column_letters(width - 1)
            raise BadPack(f"there is no column {name}; the table ends at column {last}")


def _is_difficulty(cell: str) -> bool:
    return cell.casefold() in DIFFICULTIES
