"""Every mode as a tile. Modes that ask the same of a player share a colour."""

from triptych.stack import MODES
from triptych.stack.modes import Mode
from triptych.ui.draw.theme import DANGER, DUEL, GOLD, GOOD, SENTINEL, STACK, Colour


def _colour(mode: Mode) -> Colour:
    if (ranking := mode.ranking) is None:
        return DANGER if mode.rival else DUEL
    if ranking.must_win:
        return GOOD
    return {"score": STACK, "grade": GOLD}.get(ranking.figure, SENTINEL)


def mode_tiles() -> list[tuple[str, str, Colour]]:
    """List each mode's icon, name and colour. The icon is `art/icons/ID.svg`."""
    return [(mode.id, mode.name, _colour(mode)) for mode in MODES.values()]
