"""Says what a field of a JSON object holds. Most names are those of a table's columns."""

import re
from enum import StrEnum, auto
from functools import lru_cache

from triptych.trivia.readers.columns import Role
from triptych.trivia.readers.tables.headings import heading


class Part(StrEnum):
    """What a field may hold that no column of a table does."""

    TITLE = auto()  # the question, if no field is plainly that
    PASSAGE = auto()  # to be read before the question
    CODE = auto()  # to be read after it
    ONE_OPTION = auto()  # as `optionA` or `b`; Role.OPTION is a list of them
    MEDIA = auto()
    ID = auto()


Holds = Role | Part
ABOUT_ANSWERS = frozenset((Role.OPTION, Part.ONE_OPTION, Role.WRONG, Role.KEY, Role.ANSWER))
# Names that programs use and tables do not, with their words run together.
_NAMES: dict[Holds, str] = {
    Role.QUESTION: "ques quest qtext questiontitle questionname questioncontent",
    Part.TITLE: "title name label content body description query value texto texte titulo",
    Part.PASSAGE: "passage context scenario",
    Part.CODE: "code snippet codesnippet",
    Role.OPTION: "o opts variants answerlist optionlist propositions alternativas opcoes",
    Role.KEY: "iscorrect isright isanswer istrue",
    Part.MEDIA: "audio audiourl sound video videourl",
    Part.ID: "id uuid qid no num number numb index letter questionid questionnumber",
}
_BY_NAME = {name: kind for kind, names in _NAMES.items() for name in names.split()}
_CONTAINER_WORD = re.compile(  # which says only that questions follow
    r"(question|quiz|quizze|trivia|data|result|item|list|bank|record|row|entrie|content|payload"
    r"|response|body|default|mcq|test|exam|round|section|all|my)s?"
)
as_heading = lru_cache(maxsize=1024)(heading)  # every record repeats the same names


@lru_cache(maxsize=1024)
def holds(name: str) -> Holds:
    """Say what a field holds. One that is of no use is UNKNOWN."""
    if known := _BY_NAME.get("".join(filter(str.isalnum, name.casefold()))):
        return known
    role, words, label = as_heading(name)
    if label and role in (Role.OPTION, Role.EXPLANATION):  # one option, or the feedback on it
        return Part.ONE_OPTION if role is Role.OPTION else Role.UNKNOWN
    if "id" in words and role not in (Role.KEY, Role.ANSWER):
        return Part.ID
    return Role.UNKNOWN if role in (Role.UNUSED, Role.ANSWER_PICTURE) else role


def label_in(name: str) -> str:
    """Return the `b` of `B` or of `answer_b`, or the `2` of `option2`. Other names have none."""
    return as_heading(name).label


def names_a_group(name: str) -> bool:
    """Tell a name such as "Science" from one that only says that questions follow."""
    is_container = name.isdecimal() or all(map(_CONTAINER_WORD.fullmatch, as_heading(name).words))
    return not is_container and holds(name) is Role.UNKNOWN
