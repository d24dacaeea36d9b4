"""A match in words, the same in the window and the terminal."""

from triptych.duel.grid import Grid
from triptych.duel.marks import RIVAL
from triptych.duel.match import LAPSES_TO_FORFEIT, Match
from triptych.duel.nested import Nested
from triptych.duel.setup import Setup
from triptych.duel.variants import Grow

LETTERS = "ABCDEF"
_ROWS, _COLUMNS = ("top", "middle", "bottom"), ("left", "middle", "right")


def coming(match: Match) -> str:
    """Say what the board will do next, or where play must go. Empty if there is no news."""
    board, change, left = match.board, match.variant.change, match.rounds_to_change
    if isinstance(board, Nested) and not match.over:
        if board.target is None:
            return "Play in any open board"
        place = f"{_ROWS[board.target[0]]} {_COLUMNS[board.target[1]]}"
        return f"Play in the {place.replace('middle middle', 'centre')} board"
    if left is None or not isinstance(board, Grid):
        return ""
    if isinstance(change, Grow):
        size = change.size_due(match.rounds + left)
        when = "on a right answer" if left == 1 else f"in {left} rounds"
        return f"Grows to {size}×{size} {when}"
    return "Shifts after this round" if left == 1 else f"Shifts in {left} rounds"


def ending(setup: Setup, match: Match) -> str:
    """Give a finished match's headline, such as `Ada wins`. Empty while it goes on."""
    if match.end is None:
        return ""
    if match.end.ending == "abort":
        return "Called off"
    return f"{setup.name(match.winner)} wins" if match.winner else "A draw"


def how_it_ended(setup: Setup, match: Match) -> str:
    """Say why a finished match ended, in a line to go under its headline."""
    assert match.end is not None
    loser = setup.name(RIVAL[match.winner]) if match.winner else ""
    nested = isinstance(match.board, Nested)
    return {
        "line": f"Three {'boards ' * nested}in a row, in round {match.rounds}",
        "draw": "No board is left open" if nested else "The board is full, with no line",
        "abort": "The house was gone for a day, so the stakes went back",
        "resignation": f"{loser} resigned",
        "forfeit": f"{loser} ran out of time {LAPSES_TO_FORFEIT} turns in a row",
    }[match.end.ending]
