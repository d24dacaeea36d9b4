"""A match's questions as they are stored: each names its picture, which is stored only once."""

from base64 import b64encode
from collections.abc import Iterable, Mapping
from functools import lru_cache
from hashlib import sha256

from msgspec.structs import asdict, replace

from triptych.core.errors import BadValue, quoted
from triptych.trivia.question import Question


class RecordedQuestion(Question, frozen=True):
    """A question as a record stores it, with its picture's name in place of the picture."""

    picture_name: str = ""  # in place of its picture


def without_pictures(questions: Iterable[Question]) -> list[RecordedQuestion]:
    """Replace each question's picture with that picture's name."""
    return [
        replace(RecordedQuestion(**asdict(q)), picture=b"", picture_name=_name_of(q.picture))
        for q in questions
    ]


def pictures_of(questions: Iterable[Question]) -> dict[str, bytes]:
    """Collect the questions' pictures by name, in the order of their first use."""
    return {_name_of(q.picture): q.picture for q in questions if q.picture}


def with_pictures(
    recorded: Iterable[RecordedQuestion], pictures: Mapping[str, bytes]
) -> list[Question]:
    """Give each question its picture back. Raises BadValue if one is missing."""
    questions = []
    for question in recorded:
        fields = asdict(question)
        if name := fields.pop("picture_name"):
            if name not in pictures:
                raise BadValue(f"the picture of {quoted(question.text)} is missing")
            fields["picture"] = pictures[name]
        questions.append(Question(**fields))
    return questions


# A match is recorded every second while it is played, so these two are not worked out each time.
@lru_cache(maxsize=128)
def as_text(picture: bytes) -> str:
    """Encode a picture as JSON holds it."""
    return b64encode(picture).decode()


@lru_cache(maxsize=128)
def _name_of(picture: bytes) -> str:
    return sha256(picture).hexdigest()[:24] if picture else ""
