"""What a field of a JSON object holds, by its name. Most names are those of a table's columns."""

import re
from enum import IntEnum, auto
from functools import lru_cache

from triptych.trivia.readers.tables.headings import Role, heading


class Holds(IntEnum):
    QUESTION = auto()
    TITLE = auto()  # the question, if no field is plainly that
    PASSAGE = auto()  # to be read before the question
    CODE = auto()  # to be read after it
    OPTIONS = auto()
    ONE_OPTION = auto()  # as `optionA` or `b`
    WRONG = auto()
    KEY = auto()
    ANSWER = auto()  # the key or the options
    CATEGORY = auto()
    DIFFICULTY = auto()
    KIND = auto()
    EXPLANATION = auto()
    SECONDS = auto()
    PICTURE = auto()
    MEDIA = auto()
    SHUFFLE = auto()
    FIXED_ORDER = auto()
    ID = auto()
    OTHER = auto()


ABOUT_ANSWERS = frozenset((Holds.OPTIONS, Holds.ONE_OPTION, Holds.WRONG, Holds.KEY, Holds.ANSWER))
_BY_ROLE = {
    Role.QUESTION: Holds.QUESTION,
    Role.OPTION: Holds.OPTIONS,
    Role.WRONG: Holds.WRONG,
    Role.KEY: Holds.KEY,
    Role.ANSWER: Holds.ANSWER,
    Role.CATEGORY: Holds.CATEGORY,
    Role.DIFFICULTY: Holds.DIFFICULTY,
    Role.KIND: Holds.KIND,
    Role.EXPLANATION: Holds.EXPLANATION,
    Role.PICTURE: Holds.PICTURE,
    Role.SECONDS: Holds.SECONDS,
    Role.SHUFFLE: Holds.SHUFFLE,
    Role.FIXED_ORDER: Holds.FIXED_ORDER,
}
# Names that programs use and tables do not, with their words run together.
_BY_NAME = {
    name: holds
    for holds, names in {
        Holds.QUESTION: "ques quest qtext questiontitle questionname questioncontent",
        Holds.TITLE: "title name label content body description query value texto texte titulo",
        Holds.PASSAGE: "passage context scenario",
        Holds.CODE: "code snippet codesnippet",
        Holds.OPTIONS: "o opts variants answerlist optionlist propositions alternativas opcoes",
        Holds.KEY: "iscorrect isright isanswer istrue",
        Holds.MEDIA: "audio audiourl sound video videourl",
        Holds.ID: "id uuid qid no num number numb index letter questionid questionnumber",
    }.items()
    for name in names.split()
}
_CONTAINER_WORD = re.compile(
    r"(question|quiz|quizze|trivia|data|result|item|list|bank|record|row|entrie|content|payload"
    r"|response|body|default|mcq|test|exam|round|section|all|my)s?"
)


@lru_cache(maxsize=1024)
def holds(name: str) -> Holds:
    if known := _BY_NAME.get("".join(filter(str.isalnum, name.casefold()))):
        return known
    found = heading(name)
    if found.role is Role.OPTION and found.label:
        return Holds.ONE_OPTION
    if found.role is Role.EXPLANATION and found.label:  # the feedback on one option
        return Holds.OTHER
    if found.role is Role.PICTURE and not found.words.isdisjoint(("alt", "caption", "credit")):
        return Holds.OTHER
    if "id" in found.words and found.role not in (Role.KEY, Role.ANSWER):
        return Holds.ID
    return _BY_ROLE.get(found.role, Holds.OTHER)


@lru_cache(maxsize=1024)
def label_in(name: str) -> str:
    """Return the `b` of `B` or of `answer_b`, or the `2` of `option2`. Other names have none."""
    return heading(name).label


@lru_cache(maxsize=1024)
def words_in(name: str) -> frozenset[str]:
    return heading(name).words


def names_a_group(name: str) -> bool:
    """Tell a name such as "Science" from one that only says that questions follow."""
    is_container = name.isdecimal() or all(map(_CONTAINER_WORD.fullmatch, words_in(name)))
    return not is_container and holds(name) is Holds.OTHER
