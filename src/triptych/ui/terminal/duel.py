"""A duel as the terminal shows it: the board, and the question beside it."""

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from triptych.core.ticks import SECOND
from triptych.duel import Game
from triptych.duel.marks import MARKS
from triptych.duel.nested import SIDE, Nested, board_of
from triptych.duel.wording import LETTERS, coming, ending

_STYLES = {"X": "bold #b98cff", "O": "bold #ffd84d"}
_QUIET, _LIT = "#9aa3cc", " on #1e2545"
_CARD_WIDTH = 50


def picture_of(game: Game, ascii_only: bool = False) -> RenderableType:
    """Draw a duel's players, its board and the question in hand."""
    table = Table.grid(padding=(0, 4))
    table.add_column(width=22)
    table.add_column(width=_CARD_WIDTH)
    table.add_row(_board(game, "." if ascii_only else "·"), _card(game, ascii_only))
    sides = (Text(f"{mark} {game.setup.name(mark)}", _STYLES[mark]) for mark in MARKS)
    news = ending(game.setup, game.match) or coming(game.match)
    status = f"Round {game.match.rounds + (not game.over)}   {news}"
    status = status.replace("×", "x") if ascii_only else status
    return Group(Text("   ").join(sides), Text(status, _QUIET), Text(), table)


def _board(game: Game, dot: str) -> Text:
    board, text = game.match.board, Text()
    nested = isinstance(board, Nested)
    for row in range(board.size):
        text.append("\n" * (bool(row) + (nested and row in (SIDE, 2 * SIDE))))
        for column in range(board.size):
            cell = row, column
            mark = board.at(cell)
            lit = False
            if isinstance(board, Nested):
                mark = board.outer.at(board_of(cell)) or mark
                lit = board_of(cell) in board.playable and not game.over
            asked = game.asking is not None and game.asking.cell == cell
            style = _STYLES[mark] if mark else _QUIET
            text.append(" " * (nested and column in (SIDE, 2 * SIDE)))
            text.append(f"{'?' if asked else mark or dot} ", style + _LIT * lit)
    return text


def _card(game: Game, ascii_only: bool) -> Text:
    verdict = None if game.asking else game.verdict
    if (asking := game.asking or (verdict.asking if verdict else None)) is None:
        return Text()
    question, left = asking.question, game.answer_ticks_left
    clock = "" if left is None else f"  {-(-left // SECOND)} s"
    lines = [(f"{game.setup.name(asking.mark)}: {question.category}{clock}", _STYLES[asking.mark])]
    lines += [(line, "bold") for line in question.text.expandtabs(4).splitlines()]
    lines += [("(It has a picture, which the window shows.)", _QUIET)] * bool(question.picture)
    lines.append(("", ""))
    for index, option in enumerate(question.options):
        note, style = "", ""
        if verdict and index == question.right:
            note, style = "  (right)", "#4be39a"
        elif verdict and index == verdict.chosen:
            note, style = "  (wrong)", "#ff5470"
        shown = f"{LETTERS[index]}  {option}{note}".replace("\n", "\n   ")
        lines += [(line, style) for line in shown.splitlines()]
    if verdict and question.explanation:
        lines += [(line, _QUIET) for line in ("", *question.explanation.splitlines())]
    return Text("\n").join(Text(_plain(words, ascii_only), style) for words, style in lines)


def _plain(words: str, ascii_only: bool) -> str:
    """Remove from someone else's text all that a terminal would obey."""
    words = "".join(char if char.isprintable() else " " for char in words)
    return words.encode("ascii", "replace").decode() if ascii_only else words
