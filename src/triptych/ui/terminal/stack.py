"""A game of Stack as a terminal's picture."""

from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from triptych.core.ticks import clock_text
from triptych.runs.figures import figure_label, name_of, per_minute, per_second
from triptych.stack import Battle, Game
from triptych.stack.grid import VISIBLE, WIDTH
from triptych.stack.piece import SHAPES

_COLOURS = {
    "I": "bright_cyan",
    "J": "dodger_blue2",
    "L": "dark_orange",
    "O": "bright_yellow",
    "S": "green3",
    "T": "medium_purple1",
    "Z": "red1",
    "#": "grey62",
}


def picture_of(played: Game | Battle, ascii_only: bool = False) -> Table:
    """Draw a game's well with its figures, or both wells of a battle."""
    block, ghost = ("[]", "::") if ascii_only else ("██", "░░")
    if isinstance(played, Game):
        return _picture(played, played.setup.mode, block, ghost)
    both = Table.grid(padding=(0, 2))
    titles = (f"player {seat}: {wins} won" for seat, wins in enumerate(played.wins, 1))
    sides = zip(played.games, titles, strict=True)
    both.add_row(*(_picture(game, title, block, ghost, bare=True) for game, title in sides))
    return both


def _picture(game: Game, title: str, block: str, ghost: str, bare: bool = False) -> Table:
    """Draw one well. `bare` leaves out the left column, so that two fit in eighty characters."""
    marks = {(x, y): (block, _COLOURS[letter]) for x, y, letter in game.board.blocks()}
    for piece, mark in ((game.ghost, ghost), (game.piece, block)):
        if piece:
            marks.update(dict.fromkeys(piece.cells, (mark, _COLOURS[piece.kind])))
    well = Text("\n").join(
        Text.assemble(*(marks.get((x, y), (" .", "grey23")) for x in range(WIDTH)))
        for y in reversed(range(VISIBLE))
    )
    figures = {
        "TIME": clock_text(game.ticks),
        "SCORE": f"{game.score:,}",
        "LINES": str(game.lines),
        "LEVEL": str(game.level),
        "PIECES/S": per_second(game.pieces, game.ticks),
        "ATTACK/MIN": per_minute(game.attack, game.ticks),
    }
    extras = game.part_figures()
    for key, value in extras.items():
        if isinstance(value, int):
            figures[figure_label(key).upper()] = name_of(extras, key) or str(value)
    left = Text.assemble(("\nHOLD\n", "dim"), _preview(game.hold, block))
    for label, text in figures.items():
        left += Text.assemble((f"\n{label}\n", "dim"), (text, "bold"))
    right = Text.assemble(("\nNEXT\n", "dim"), *(_preview(kind, block) for kind in game.queue))

    picture = Table.grid(padding=(0, 2))
    panel = Panel(well, padding=0, title=title, border_style="cyan")
    if bare:
        picture.add_row(panel, right)
    else:
        picture.add_column(width=14)
        picture.add_row(left, panel, right)
    return picture


def _preview(kind: str | None, block: str) -> Text:
    if kind is None:
        return Text("\n\n\n")
    cells = SHAPES[kind][0].offsets
    top = max(y for _, y in cells)
    rows = ("".join(block if (x, y) in cells else "  " for x in range(4)) for y in (top, top - 1))
    return Text("\n".join(rows) + "\n\n", style=_COLOURS[kind])
