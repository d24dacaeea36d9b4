"""Makes a question of each row, once the way to read the table is settled."""

import re
from collections.abc import Sequence
from functools import cached_property

from triptych.core.errors import quoted
from triptych.trivia.question import Question
from triptych.trivia.readers.columns import Role, column_letters, columns_flag
from triptych.trivia.readers.distractors import AnsweredQuestion, DistractorPicker, pair_with
from triptych.trivia.readers.reading import KeyMeaning, PictureSource, Unusable
from triptych.trivia.readers.tables import keys
from triptych.trivia.readers.tables.cells import names_a_picture, truth_of
from triptych.trivia.readers.tables.known import BLOOKET
from triptych.trivia.readers.tables.layout import Layout
from triptych.trivia.readers.tables.rows import Row
from triptych.trivia.readers.usable import Harvest, matching, only_picture, usable

PICTURE_PROMPT = "What does the picture show?"
_ONLY_TEXT = "an answer has a picture or a sound, and options can only be text"
_KEYLESS_KINDS = re.compile(r"poll|survey|draw|open|fill|typing|essay|short|match|order", re.I)
_PLAIN_NUMBER = re.compile("[0-9]{1,9}(?:[.,][0-9]{1,9})?")
_NOTHING = re.compile(r"[-–—]*+|n/?a|none|null|nan|no|false|0", re.I)  # typed for an empty cell


class QuestionMaker:
    """Makes the questions of one table. A row with no wrong options borrows the others' answers."""

    def __init__(self, layout: Layout, rows: Sequence[Row]) -> None:
        self._layout, self._rows = layout, rows
        self.borrowers = 0  # how many questions have borrowed
        self.prompted = False  # whether any was a picture alone

    def make_all(self, harvest: Harvest) -> list[Row]:
        """Give `harvest` each row's question, or the reason to skip it. Returns the rows taken."""
        taken = []
        for row in self._rows:
            with harvest.record(row.line):
                harvest.take(self.question(row))
                taken.append(row)
        return taken

    def question(self, row: Row) -> Question:
        """Make a row's question, or raise Unusable."""
        if row.fault:
            raise Unusable(row.fault)
        layout, dropped = self._layout, list(row.dropped)
        details = {role: row.at(column) for role, column in layout.details.items()}
        self._check_kind(row, details.get(Role.KIND, ""))
        text, picture = row.typed_at(layout.question), self._picture(row, dropped)
        if picture and row.at(layout.question) in ("", picture.name):
            text, self.prompted = PICTURE_PROMPT, True
        own = layout.options_in(row)
        if any(own) and all("/" in option and names_a_picture(option) for option in own if option):
            raise Unusable(_ONLY_TEXT)
        options, right = self._answers(row, own)
        explanation = details.get(Role.EXPLANATION, "")
        if layout.feedback:
            explanation = self._with_feedback(row, explanation, right, dropped)
        question = usable(
            text,
            options,
            right,
            details.get(Role.CATEGORY, ""),
            details.get(Role.DIFFICULTY, ""),
            seconds=self._seconds(time) if (time := details.get(Role.SECONDS)) else "",
            explanation=explanation and ("" if _NOTHING.fullmatch(explanation) else explanation),
            picture=picture,
            fixed_order=_has_fixed_order(details, dropped),
            keep_lines=True,
            dropped=dropped,
        )
        self.borrowers += not any(own) and not pair_with(question.answer)
        return question

    def _check_kind(self, row: Row, kind: str) -> None:
        layout = self._layout
        if layout.product == BLOOKET and "typing" in map(str.lower, row.cells[layout.key :]):
            kind = "typing"
        if kind and layout.options and _KEYLESS_KINDS.search(kind):
            raise Unusable(f"its type is {quoted(kind)}, not multiple choice")

    def _answers(self, row: Row, options: list[str]) -> tuple[list[str], Sequence[int]]:
        """Return a row's options and the indexes of those that are right."""
        layout, meaning = self._layout, self._layout.meaning
        if not (key := layout.key_in(row)):
            if layout.has_key and row.marked and (marked := layout.marked_in(row)):
                return options, marked
            if layout.has_key:
                raise Unusable(f"it has no answer in column {column_letters(layout.key)}")
            columns = columns_flag(layout.ticks or layout.options)
            raise Unusable(f"no answer is marked as right in columns {columns}")
        if not any(options):
            if pair := pair_with(key):
                return list(pair), matching(key, pair)
            if self._is_answer(key):
                return [key, *self._borrowed(row, key)], [0]
        if meaning is KeyMeaning.ANSWER:  # kept in the file's order, in case an option cites others
            place = min(sum(column < layout.key for column in layout.options), len(options))
            return [*options[:place], key, *options[place:]], [place]
        right = keys.marked(meaning, key, options)
        if not right and not keys.names_a_place(key):  # "True", among letters, can mean one thing
            right = matching(key, options) or matching(key, list(map(row.at, layout.options)))
        if any(options) and not right:
            what = {KeyMeaning.TEXT: "text", KeyMeaning.LETTER: "letter"}.get(meaning, "number")
            reason = f"its answer, {quoted(key)}, is not the {what} of any option, so it marks none"
            raise Unusable(reason)
        return options, right

    def _is_answer(self, key: str) -> bool:
        """Say whether a key with no options beside it is an answer, and not the place of one."""
        meaning = self._layout.meaning
        if meaning is KeyMeaning.LETTER:
            return not keys.is_letter(key)
        return meaning in (KeyMeaning.TEXT, KeyMeaning.ANSWER) or not keys.names_a_place(key)

    def _borrowed(self, row: Row, answer: str) -> list[str]:
        wrong = self._picker.wrong_options(self._answered(row, answer))
        if not wrong and row.at(self._layout.question):
            raise Unusable("no other row has an answer to lend it as a wrong option")
        return wrong

    @cached_property
    def _picker(self) -> DistractorPicker:
        layout = self._layout
        answered = []
        for row in self._rows:
            if not row.fault:
                key, has_options = layout.key_in(row), any(layout.options_in(row))
                own = keys.answers_in(layout, row) if has_options else [key] * self._is_answer(key)
                answered += [self._answered(row, answer) for answer in own]
        return DistractorPicker(answered)

    def _answered(self, row: Row, answer: str) -> AnsweredQuestion:
        layout = self._layout
        shown = (each.picture for each in row.media if each.column != layout.key)
        picture = "".join(each.name for each in shown if each) + layout.detail(Role.PICTURE, row)
        text = row.at(layout.question) or (picture and PICTURE_PROMPT)
        return AnsweredQuestion(text, answer, layout.detail(Role.CATEGORY, row), picture)

    def _picture(self, row: Row, dropped: list[str]) -> PictureSource | None:
        """Find the question's picture: one that a cell names, or that lies anywhere in its row."""
        layout = self._layout
        column, asked = layout.details.get(Role.PICTURE), row.at(layout.question)
        if " " not in asked and names_a_picture(asked) and not row.at(column):
            column = layout.question
        if column is None and not row.media:
            return None
        sources = []
        later = (layout.details.get(Role.EXPLANATION), *layout.feedback, *layout.answer_pictures)
        for medium in row.media:
            in_answer = medium.column == layout.key and layout.meaning is KeyMeaning.ANSWER
            if medium.column in layout.options or (in_answer and not row.at(layout.key)):
                raise Unusable(_ONLY_TEXT)
            if in_answer or medium.column in later:
                dropped.append("a picture or a sound that goes with the answer")
            elif medium.picture is None:
                raise Unusable("it needs a sound, a video or a drawing")
            else:
                sources.append(medium.picture)
        name = row.at(column)
        if not _NOTHING.fullmatch(name) and all(medium.column != column for medium in row.media):
            sources.append(PictureSource(name))
        return only_picture(sources)

    def _with_feedback(
        self, row: Row, explanation: str, right: Sequence[int], dropped: list[str]
    ) -> str:
        """Return the explanation, or failing that the feedback on the right option."""
        feedback = [row.at(column) for column in self._layout.feedback]
        by_place = self._layout.meaning is not KeyMeaning.ANSWER
        if not explanation and by_place and right and right[0] < len(feedback):
            explanation = feedback.pop(right[0])
        if any(feedback):
            dropped.append("the feedback on single options")
        return explanation

    def _seconds(self, time: str) -> str:
        if (unit := self._layout.time_unit) != 1 and _PLAIN_NUMBER.fullmatch(time):
            return f"{float(time.replace(',', '.')) * unit:.0f}"
        return "" if _NOTHING.fullmatch(time) else time


def _has_fixed_order(details: dict[Role, str], dropped: list[str]) -> bool:
    for role, fixing in (Role.FIXED_ORDER, True), (Role.SHUFFLE, False):
        if cell := details.get(role):
            if (truth := truth_of(cell)) is not None:
                return truth is fixing
            dropped.append("a setting for the options' order that is neither yes nor no")
    return False
