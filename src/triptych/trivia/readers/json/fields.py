"""A JSON record's fields, taken one by one, so that those left over can be reported."""

import re
from collections.abc import Collection, Sequence

from triptych.core.errors import quoted
from triptych.trivia.question import Question
from triptych.trivia.readers.json.names import Holds, holds
from triptych.trivia.readers.json.records import Record
from triptych.trivia.readers.reading import PictureSource
from triptych.trivia.readers.usable import Unusable, difficulty_named, only_picture, usable

_TEXT_INSIDE = (Holds.QUESTION, Holds.OPTIONS, Holds.ANSWER, Holds.TITLE)
_REFERENCE = re.compile(r"[\w.-]+")
_SURELY_MILLISECONDS = 1000


def text_of(value: object) -> str:
    """Return a value as text. An object such as `{"text": "Mars"}` gives the text in it."""
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        texts = {
            holds(name): each for name, each in reversed(value.items()) if isinstance(each, str)
        }
        return next((texts[kind] for kind in _TEXT_INSIDE if kind in texts), "")
    if isinstance(value, list):
        return "\n".join(text_of(each) for each in value if not isinstance(each, list))
    return "" if value is None else str(value)


class Fields:
    def __init__(self, record: Record) -> None:
        self.dropped: list[str] = []
        self._left: dict[Holds, dict[str, object]] = {}
        self._add(record.members)

    def _add(self, members: dict[str, object]) -> None:
        for name, value in members.items():
            kind = holds(name)
            if kind is Holds.QUESTION and isinstance(value, list) and "title" in members:
                kind = Holds.OPTIONS  # the title is the question
            # An empty option is kept, since a key counts it.
            if value or value is False or kind is Holds.ONE_OPTION:
                self._left.setdefault(kind, {})[name] = value

    def take(self, *kinds: Holds) -> dict[str, object]:
        """Remove and return every field of these kinds, by name."""
        taken: dict[str, object] = {}
        for kind in kinds:
            if kind in self._left:
                taken |= self._left.pop(kind)
        return taken

    def take_one(self, *kinds: Holds) -> object:
        """Remove and return one field, of the first of these kinds that the record has."""
        for kind in kinds:
            if fields := self._left.get(kind):
                return fields.pop(next(iter(fields)))
        return None

    def take_text(self, kind: Holds) -> str:
        """Take one field as text. If it has none, it is left to be reported."""
        for name, value in self._left[kind].items() if kind in self._left else ():
            if text := text_of(value):
                del self._left[kind][name]
                return text
        return ""

    def take_question(self) -> str:
        """Take the question's text. If it is an object, its other fields join the record's."""
        value = self.take_one(Holds.QUESTION, Holds.TITLE)
        text = text_of(value)
        if isinstance(value, dict):
            self._add({name: each for name, each in value.items() if each is not text})
        return text

    @property
    def has_list_left(self) -> bool:
        """Whether a list under an unknown name is left, which may be the options."""
        others = self._left.get(Holds.OTHER, {})
        return any(isinstance(each, list | dict) for name, each in others.items() if name != "tags")

    def drop(self, name: str) -> None:
        self.dropped.append(f"the field {quoted(name)}")

    def question(
        self,
        text: str,
        options: Sequence[str],
        marked: Collection[int],
        category: str,
        difficulty: str,
    ) -> Question:
        """Make the question, with whatever the fields that are left add to it."""
        if difficulty and not difficulty_named(difficulty):
            self.dropped.append("a difficulty other than easy, medium or hard")
        if any(map(_address, self.take(Holds.MEDIA).values())):
            raise Unusable("it needs a sound or a video")
        parts = self.take_text(Holds.PASSAGE), text, self._take_code()
        seconds = self.take_text(Holds.SECONDS)
        if seconds.isdecimal() and len(seconds) < 9 and int(seconds) >= _SURELY_MILLISECONDS:
            seconds = str(int(seconds) / 1000)
        explanation = self.take_text(Holds.EXPLANATION)
        pictures = [_address(value) for value in self.take(Holds.PICTURE).values()]
        fixed_order = (
            self.take_one(Holds.SHUFFLE) is False or self.take_one(Holds.FIXED_ORDER) is True
        )
        self.take(Holds.ID, Holds.KIND)
        for fields in self._left.values():
            for name in fields:
                self.drop(name)
        return usable(
            "\n".join(filter(None, parts)) if text else "",
            options,
            marked,
            category,
            difficulty,
            seconds=seconds,
            explanation=explanation,
            picture=only_picture(PictureSource(each) for each in pictures if each),
            fixed_order=fixed_order,
            keep_lines=True,
            dropped=self.dropped,
        )

    def _take_code(self) -> str:
        """Take a listing. A single word, such as `Q17`, is only the question's reference."""
        code = self.take_text(Holds.CODE)
        return "" if not code or _REFERENCE.fullmatch(code) else code


def _address(value: object) -> str:
    """Return the path or link in a field, which may be an object such as `{"src": "a.png"}`."""
    if isinstance(value, list):
        if len(value) > 1:
            raise Unusable(f"it has {len(value)} pictures or sounds, and a card shows one picture")
        value = value[0]
    if isinstance(value, dict):
        value = next(filter(None, map(value.get, ("src", "url", "path", "file", "data"))), "")
    return value.strip() if isinstance(value, str) else ""
