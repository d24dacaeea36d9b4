"""The lines that the grammar reads, whether they came from plain text, Markdown or Word."""

from enum import Enum, auto

from msgspec import Struct

from triptych.trivia.readers.reading import PictureSource


class Style(Enum):
    """What kind of line it is, as far as its source can tell."""

    WRAPPED = auto()  # it may be the rest of the line above
    PARAGRAPH = auto()  # the break above it is meant
    HEADING = auto()
    CODE = auto()  # nothing in it is a label


class Line(Struct):
    """One line of a worksheet that is not blank, with the formatting that may mark an answer."""

    number: int  # in the file, from 1; in Word, the paragraph's
    text: str  # with its indent
    after_blank: bool = False
    style: Style = Style.WRAPPED
    emphases: tuple[tuple[str, str], ...] = ()  # each a kind, such as "bold", and the text in it
    pictures: tuple[PictureSource, ...] = ()
    unreadable: str = ""  # what it holds that a card cannot show, such as "an equation"


Cell = list[Line]
Table = list[list[Cell]]  # by rows


def plain_lines(text: str) -> list[Line]:
    """Return the lines of plain text that are not blank."""
    lines, previous = [], 0
    for number, line in enumerate(text.split("\n"), 1):
        if line and not line.isspace():
            lines.append(Line(number, line, number > previous + 1))
            previous = number
    return lines
