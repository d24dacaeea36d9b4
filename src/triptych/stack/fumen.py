"""Layouts as fumen strings, the text in which players share boards."""

import re
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote

from py_fumen.decoder import decode
from py_fumen.encoder import encode
from py_fumen.field import Field, create_inner_field
from py_fumen.page import Page

from triptych.core.errors import BadValue, quoted
from triptych.stack.board import Board
from triptych.stack.grid import WIDTH
from triptych.stack.layout import MAX_QUEUE, Layout

ROWS = 23
MAX_LENGTH = 4000  # characters; a page takes as few as three, and is slow to decode
_DATA = re.compile(r"[vmdVMD]115(?:@|%40)([^&#]*)")
_DIGITS = re.compile(r"[A-Za-z0-9+/]+")
_QUIZ = re.compile(r"#Q=\[([IJLOSTZ]?)\] ?\(([IJLOSTZ]?)\)([IJLOSTZ\s]*(?=;|$)|[IJLOSTZ]*)")
_LETTERS = re.compile(r"[IJLOSTZ]+")
_JARGON = ("TSS", "TST", "LST")  # two T-spins and a way of stacking, which only look like queues
# The library stops quietly where the text does, even with pages still promised. This page reads
# back whole only after a fumen that is whole.
_END_PAGE, _END_COMMENT = "AeuhAgWDAF2aCA", "end"
_FROM_FUMEN, _TO_FUMEN = str.maketrans("_X", ".#"), str.maketrans(".#", "_X")
_PUNCTUATION = "\"'<>`).,"


class FumenPage(NamedTuple):
    """One page of a fumen, and its place among the pages."""

    layout: Layout
    number: int  # counted from 1
    out_of: int


def read_fumen(text: str) -> Layout:
    """Read the board and pieces of a v115 string, or of a link that has one. Raises BadValue."""
    return opening_page(text).layout


def opening_page(text: str) -> FumenPage:
    """Read a fumen's first page that shows anything, and say which that is. Raises BadValue.

    The queue is that page's quiz, or a comment that is only piece letters, or the pieces that the
    pages place.
    """
    pages = _pages(text)
    first = next((index for index, page in enumerate(pages) if not _is_blank(page)), 0)
    hold, queue = _pieces(pages[first:])
    if len(queue) > MAX_QUEUE:
        raise BadValue(f"this fumen has {len(queue):,} pieces, and a queue holds {MAX_QUEUE:,}")
    return FumenPage(Layout(_board(pages[first]), queue, hold), first + 1, len(pages))


def write_fumen(layout: Layout) -> str:
    """Write a layout as a v115 string. Raises BadValue if its board is too tall for one."""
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
    # A web form turns + into a space, mail wraps lines, and chat goes on after the fumen.
    for candidate in dict.fromkeys(("+".join(words), "".join(words), *words[:1])):
        data = unquote(candidate.strip(_PUNCTUATION)).replace("?", "")
        if _DIGITS.fullmatch(data):
            with suppress(Exception):  # the library has no error type of its own
                *pages, last = decode(f"v115@{data}{_END_PAGE}")
                if pages and last.comment == _END_COMMENT:
                    return list(pages)
    raise BadValue("this fumen is damaged or cut short")


def _board(page: Page) -> Board:
    field = page.get_field()
    rows = ("".join(field.at(x, y) for x in range(WIDTH)) for y in reversed(range(ROWS)))
    return Board.from_rows(row.translate(_FROM_FUMEN) for row in rows)


def _is_blank(page: Page) -> bool:
    """Whether it is no more than a title page, given that those before it are."""
    redrawn = page.refs.field is None  # reading a board is slow
    return not (page.operation or _QUIZ.match(_comment(page)) or (redrawn and _board(page).bits))


def _comment(page: Page) -> str:
    return str(page.comment or "").strip()


def _pieces(pages: list[Page]) -> tuple[str | None, str]:
    """Return the hold and the queue that the pages describe."""
    comment = _comment(pages[0])
    if quiz := _QUIZ.match(comment):
        hold, queue = quiz[1], "".join((quiz[2] + quiz[3]).split())
        return (hold or None, queue) if queue else (None, hold)
    # Until a piece locks, later pages show that same piece moving.
    shown = (page.operation for page in pages if page.flags.lock or page is pages[-1])
    placed = "".join(piece.piece_type for piece in shown if piece)
    is_queue = _LETTERS.fullmatch(comment) and comment not in _JARGON
    return None, comment if is_queue else placed
