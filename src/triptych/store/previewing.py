"""The importing process's side: it holds the whole reading, and hands out the start of it."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from triptych.core.errors import MALFORMED, BadValue, TriptychError
from triptych.core.text import printable
from triptych.store import import_messages as messages
from triptych.store.pack_info import count_extras
from triptych.store.packs import Packs, read_file
from triptych.trivia.question import Question
from triptych.trivia.readers import Alternative, Ambiguous, BadPack, Choices, Doubt, Reading

if TYPE_CHECKING:
    from triptych.trivia.readers.pictures import FittedPictures

MOST_QUESTIONS, MOST_IN_A_WAY, MOST_REASONS = 500, 40, 2000
_MOST_NOTES, _MOST_CHARACTERS, _LONGEST_LINE = 40, 8000, 400
MOST_PICTURE_BYTES = 4 << 20  # in one answer, which the window decodes within a frame
_MOST_COLUMNS = 52
_MOST_DOUBTS = 4  # one after another


class Previewer:
    """Reads one quiz file in the ways that it is asked to, and stores the last reading."""

    def __init__(self, home: Path, file: Path, *, uploaded: bool = False) -> None:
        """Begin. An `uploaded` file can name no other file, and its pictures are all rewritten."""
        self._packs, self._file, self._uploaded = Packs(home), file, uploaded
        self._questions: Sequence[Question] = ()
        self._fitted: FittedPictures = {}  # each way of a doubt reads the file again

    def answer(self, request: messages.Request) -> messages.Answer:
        """Do what is asked. An error becomes a `Failed` answer."""
        try:
            if isinstance(request, messages.Keep):
                questions = self._rewritten() if self._uploaded else self._questions
                info = self._packs.add(request.name, questions, replace=request.replace)
                return messages.Kept(info.name, info.count)
            self._questions = ()
            reading = self._read(_choices(request))
        except Ambiguous as error:
            return replace(self._ambiguity(error.doubt), table=_table(error.first_rows))
        except BadPack as error:
            return messages.Failed(self._reason(error), _table(error.first_rows))
        except TriptychError as error:
            return messages.Failed(self._reason(error))
        self._questions = reading.questions
        return _preview(reading)

    def _read(self, choices: Choices) -> Reading:
        return read_file(self._file, choices, self._fitted, alone=self._uploaded)

    def _rewritten(self) -> list[Question]:
        """Return the questions, with each picture that needed no fitting written again too."""
        from triptych.trivia.readers.pictures.fitting import rewritten

        as_given = {q.picture for q in self._questions if q.picture in self._fitted}
        pictures = {webp: rewritten(webp) for webp in as_given}
        return [replace(q, picture=pictures.get(q.picture, q.picture)) for q in self._questions]

    def _ambiguity(self, doubt: Doubt) -> messages.Ambiguity:
        """Try each way. The questions on which they differ come first, wherever they are.

        Of those, the ones with a different answer come before the ones that differ otherwise.
        """
        tried = [self._way(alternative) for alternative in doubt.alternatives]
        readings = [questions for _, questions in tried if questions] or [[]]
        agreed = set.intersection(*({(q.text, q.answer) for q in each} for each in readings))
        same = set.intersection(*map(set, readings))
        ways = []
        for way, questions in tried:
            ordered = sorted(questions, key=lambda q: ((q.text, q.answer) in agreed, q in same))
            sample = _start_of(ordered, MOST_IN_A_WAY, MOST_PICTURE_BYTES // len(tried))
            ways.append(replace(way, sample=sample, taken=len(questions)))
        return messages.Ambiguity(_line(doubt.question), ways)

    def _way(self, alternative: Alternative) -> tuple[messages.PossibleReading, list[Question]]:
        choices = alternative.choices
        way = messages.PossibleReading(_line(alternative.label), msgspec.json.encode(choices))
        for _ in range(_MOST_DOUBTS):
            try:
                reading = self._read(choices)
            except Ambiguous as error:
                way, choices = replace(way, settled=False), error.doubt.alternatives[0].choices
            except BadPack as error:
                return replace(way, problem=self._reason(error) if way.settled else ""), []
            else:
                return replace(way, skipped=len(reading.skipped)), reading.questions
        return way, []

    def _reason(self, error: TriptychError) -> str:
        return _line(str(error).replace(f"cannot read {self._file}", "cannot read the file"))


def _choices(request: messages.Read) -> Choices:
    try:
        return msgspec.json.decode(request.choices, type=Choices)
    except MALFORMED:
        raise BadValue("those are not choices of how to read a file") from None


def _preview(reading: Reading) -> messages.Preview:
    questions, skipped, table = reading.questions, reading.skipped, _table(reading.first_rows)
    return messages.Preview(
        reading.format,
        len(questions),
        _start_of(questions, MOST_QUESTIONS, MOST_PICTURE_BYTES),
        len(skipped),
        [(skip.line, _line(skip.reason)) for skip in skipped[:MOST_REASONS]],
        [_line(note) for note in reading.notes[:_MOST_NOTES]],
        _characters(questions),
        [_line(str(loss)) for loss in reading.dropped[:_MOST_NOTES]],
        count_extras(questions),
        table and replace(table, columns=reading.columns, key=reading.key, header=reading.header),
    )


def _table(rows: Sequence[list[str]]) -> messages.TableStart | None:
    cells = [[_line(cell) for cell in row[:_MOST_COLUMNS]] for row in rows]
    return messages.TableStart(cells) if cells else None


def _start_of(questions: list[Question], most: int, picture_bytes: int) -> list[Question]:
    sizes = accumulate(len(question.picture) for question in questions[:most])
    return questions[: bisect_right(list(sizes), picture_bytes)]


def _characters(questions: Sequence[Question]) -> str:
    found: dict[str, None] = {}
    for question in questions:
        if not (text := question.all_text).isascii():
            found.update(dict.fromkeys(text))
    return "".join(char for char in found if not char.isascii())[:_MOST_CHARACTERS]


def _line(text: str) -> str:
    return printable(text[:_LONGEST_LINE]) + "…" * (len(text) > _LONGEST_LINE)
