"""Layouts as fumen strings, the text in which players share boards."""

import re
from contextlib import suppress
from urllib.parse import unquote

from py_fumen.decoder import decode
from py_fumen.encoder import encode
from py_fumen.field import Field, create_inner_field
from py_fumen.page import Page

from triptych.core.errors import BadValue, quoted
from triptych.stack.board import Board
from triptych.stack.grid import WIDTH, full_rows
from triptych.stack.layout import MAX_QUEUE, Layout

ROWS = 23
MAX_LENGTH = 4000  # characters; a page takes as few as three, and is slow to decode
_DATA = re.compile(r"[vmdVMD]115(?:@|%40)([^&#]*)")
_DIGITS = re.compile(r"[A-Za-z0-9+/]+")
_QUIZ = re.compile(r"#Q=\[([IJLOSTZ]?)\]\(([IJLOSTZ]?)\)([IJLOSTZ]*)")
_LETTERS = re.compile(r"[IJLOSTZ]+")
_FROM_FUMEN, _TO_FUMEN = str.maketrans("_X", ".#"), str.maketrans(".#", "_X")
_PUNCTUATION = "\"'<>`).,"


def read_fumen(text: str) -> Layout:
    """The first page of a v115 string, or of a link that has one. Its full rows are cleared.

    The queue is the page's quiz, or a comment that is only piece letters, or the pieces that the
    pages place. Raises BadValue.
    """
    pages = _pages(text)
    try:
        field = pages[0].get_field()
        rows = ["".join(field.at(x, y) for x in range(WIDTH)) for y in reversed(range(ROWS))]
    except Exception:  # a cell of no known colour
        raise BadValue("this fumen is damaged: its board cannot be read") from None
    board = Board.from_rows(row.translate(_FROM_FUMEN) for row in rows)
    hold, queue = _pieces(pages)
    return Layout(board.without_rows(full_rows(board.bits)), queue[:MAX_QUEUE], hold)


def write_fumen(layout: Layout) -> str:
    if layout.board.height > ROWS:
        raise BadValue(f"a fumen holds {ROWS} rows, and this board has {layout.board.height}")
    cells = "".join(layout.board.stack_rows()).translate(_TO_FUMEN)
    field = create_inner_field(Field.create(cells or "_" * WIDTH, "_" * WIDTH))
    quiz = f"#Q=[{layout.hold or ''}]({layout.queue[:1]}){layout.queue[1:]}"
    return str(encode([Page(field=field, comment=quiz if layout.queue else "")]))


def _pages(text: str) -> list[Page]:
    if len(text) > MAX_LENGTH:
        raise BadValue(f"this text is too long: the limit for a fumen is {MAX_LENGTH:,} characters")
    if not (found := _DATA.search(text)):
        raise BadValue(f"{quoted(text.strip(), 24)} is not a fumen, which starts with v115@")
    words = found[1].split()
    for candidate in ("".join(words), *words[:1]):  # mail wraps it, and chat goes on after it
        data = unquote(candidate.strip(_PUNCTUATION)).replace("?", "")
        if _DIGITS.fullmatch(data):
            with suppress(Exception):  # the library has no error type of its own
                return list(decode(f"v115@{data}"))
    raise BadValue("this fumen is damaged or cut short")


def _pieces(pages: list[Page]) -> tuple[str | None, str]:
    comment = (pages[0].comment or "").strip()
    if quiz := _QUIZ.match(comment):
        hold, queue = quiz[1], quiz[2] + quiz[3]
        return (hold or None, queue) if queue else (None, hold)
    if _LETTERS.fullmatch(comment):
        return None, comment
    placed = (page.operation for page in pages if page.flags.lock)
    return None, "".join(piece.piece_type for piece in placed if piece)
