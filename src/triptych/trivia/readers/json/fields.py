"""Hands out a JSON record's fields one by one, so that those left over can be reported."""

from triptych.core.errors import quoted
from triptych.trivia.readers.columns import Role
from triptych.trivia.readers.json.names import Holds, Part, holds

_TEXT_INSIDE = (Role.QUESTION, Role.OPTION, Role.ANSWER, Part.TITLE)


def text_of(value: object) -> str:
    """Return a value as text. An object such as `{"text": "Mars"}` gives the text in it."""
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        texts = {holds(name): v for name, v in reversed(value.items()) if isinstance(v, str)}
        return next((texts[kind] for kind in _TEXT_INSIDE if kind in texts), "")
    if isinstance(value, list):
        return "\n".join(text_of(each) for each in value if not isinstance(each, list))
    return "" if value is None else str(value)


class Fields:
    """The fields of one record that have yet to be used, by what they hold."""

    def __init__(self, members: dict[str, object]) -> None:
        self.dropped: list[str] = []
        self.left: dict[Holds, dict[str, object]] = {}
        self.add(members)

    def add(self, members: dict[str, object]) -> None:
        for name, value in members.items():
            kind = holds(name)
            if kind is Role.QUESTION and isinstance(value, list) and "title" in members:
                kind = Role.OPTION  # the title is the question
            # An empty option is kept, since a key counts it.
            if value or value is False or kind is Part.ONE_OPTION:
                self.left.setdefault(kind, {})[name] = value

    def take(self, kind: Holds) -> dict[str, object]:
        """Remove and return every field of a kind, by name."""
        return self.left.pop(kind, {})

    def take_one(self, kind: Holds) -> object:
        """Remove and return the first field of a kind, or None."""
        fields = self.left.get(kind)
        return fields.pop(next(iter(fields))) if fields else None

    def take_text(self, kind: Holds) -> str:
        """Take one field as text. If it has none, it is left to be reported."""
        for name, value in self.left[kind].items() if kind in self.left else ():
            if text := text_of(value):
                del self.left[kind][name]
                return text
        return ""

    def drop(self, *names: str) -> None:
        self.dropped += [f"the field {quoted(name)}" for name in names]
