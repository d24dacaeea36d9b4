"""The importing process's side: it holds the whole reading, and hands out the start of it."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec.structs import replace

from triptych.core.errors import TriptychError
from triptych.core.text import printable
from triptych.store.import_messages import Answer, Failed, Fork, Keep, Kept, Preview, Request, Way
from triptych.store.packs import Packs, read_file
from triptych.trivia.question import Question
from triptych.trivia.readers import Alternative, Ambiguous, BadPack, Choices, Doubt, Reading

MOST_QUESTIONS, MOST_IN_A_WAY, MOST_REASONS = 500, 40, 2000
_MOST_NOTES, _MOST_CHARACTERS, _LONGEST_LINE = 40, 8000, 400
_MOST_DOUBTS = 4  # one after another


class Previewer:
    def __init__(self, home: Path, file: Path) -> None:
        self._packs, self._file = Packs(home), file
        self._questions: Sequence[Question] = ()

    def answer(self, request: Request) -> Answer:
        try:
            if isinstance(request, Keep):
                info = self._packs.add(request.name, self._questions, replace=request.replace)
                return Kept(info.name, info.count)
            self._questions = ()
            reading = read_file(self._file, msgspec.json.decode(request.choices, type=Choices))
        except Ambiguous as error:
            return self._fork(error.doubt)
        except TriptychError as error:
            return Failed(self._reason(error))
        self._questions = reading.questions
        return _preview(reading)

    def _fork(self, doubt: Doubt) -> Fork:
        """The questions on which the ways differ come first, wherever in the file they are."""
        tried = [self._way(alternative) for alternative in doubt.alternatives]
        marked = [{(q.text, q.answer) for q in questions} for _, questions in tried if questions]
        agreed = set.intersection(*marked) if marked else set()
        ways = []
        for way, questions in tried:
            ordered = sorted(questions, key=lambda q: (q.text, q.answer) in agreed)
            ways.append(replace(way, sample=ordered[:MOST_IN_A_WAY], taken=len(questions)))
        return Fork(_line(doubt.question), ways)

    def _way(self, alternative: Alternative) -> tuple[Way, list[Question]]:
        choices = alternative.choices
        way = Way(_line(alternative.label), msgspec.json.encode(choices))
        for _ in range(_MOST_DOUBTS):
            try:
                reading = read_file(self._file, choices)
            except Ambiguous as error:
                way, choices = replace(way, settled=False), error.doubt.alternatives[0].choices
            except BadPack as error:
                return replace(way, problem=self._reason(error) if way.settled else ""), []
            else:
                return replace(way, skipped=len(reading.skipped)), reading.questions
        return way, []

    def _reason(self, error: TriptychError) -> str:
        return _line(str(error).replace(f"cannot read {self._file}", "cannot read the file"))


def _preview(reading: Reading) -> Preview:
    questions, skipped = reading.questions, reading.skipped
    return Preview(
        reading.format,
        len(questions),
        questions[:MOST_QUESTIONS],
        len(skipped),
        [(skip.line, _line(skip.reason)) for skip in skipped[:MOST_REASONS]],
        [_line(note) for note in reading.notes[:_MOST_NOTES]],
        _characters(questions),
    )


def _characters(questions: Sequence[Question]) -> str:
    found: dict[str, None] = {}
    for question in questions:
        text = "".join((question.text, question.category, *question.options))
        if not text.isascii():
            found.update(dict.fromkeys(text))
    return "".join(char for char in found if not char.isascii())[:_MOST_CHARACTERS]


def _line(text: str) -> str:
    return printable(text[:_LONGEST_LINE]) + "…" * (len(text) > _LONGEST_LINE)
