"""One idea for each of the first levels, shown over the lane the first time that it is played."""

from typing import NamedTuple

from pygame import FRect

from triptych.core.ticks import SECOND
from triptych.sentinel import Fight
from triptych.sentinel.moves import Move
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, GROUND, SENTINEL, TEXT

_SHOWN_TICKS = 20 * SECOND
_TIPS = {
    1: "Match the colours in the strip above the board, in order, to send your report and win.",
    2: "Matches charge the items on the left. Yellow fires your gun, and red your missiles.",
    3: "Skipping the framed colour sends the strip back to its start. Such a swap turns red first.",
    4: "Four in a line leave dynamite, and five a bomb. Setting one off is never a mistake.",
    5: "Green repairs your hull, and blue raises a shield.",
    6: "With no swap for the framed colour, you have a free move. Use it to set one up.",
    7: "Wins bring missions, shown on the right. A ! marks the stones or enemies that count.",
    8: "There is no clock. Hold the last step back, and the kills keep paying.",
    9: "A boss waits at level 10. Spend your credits on skills first.",
    10: "No strip this time. Feed your weapons until the boss falls.",
    11: "{remove} removes any stone, and is never a mistake. Its three charges come back slowly.",
}


class Caps(NamedTuple):
    """The names of the keys that a tip mentions. Both are empty for a player with the mouse."""

    confirm: str = ""
    remove: str = ""


def tip_for(fight: Fight, caps: Caps) -> str:
    """Return the lesson that suits this moment of an early level, or ""."""
    number = fight.level.number
    if number == 1 and not fight.report.moves:
        how = f"Pick a stone with {caps.confirm}, then push it" if caps.confirm else "Drag a stone"
        colour = "of a colour" if fight.puzzle.free_move else fight.combination.needed
        return f"{how} onto its neighbour to line up three {colour}."
    if number > 1 and fight.ticks > _SHOWN_TICKS:
        return ""
    return _TIPS.get(number, "").format(remove=caps.remove or "A right-click")


def tip_on(hint: Move | None, caps: Caps) -> str:
    """Say what to do with a hinted cell. A hinted swap explains itself, and gets no words."""
    if hint is None or hint.verb == "swap":
        return ""
    if hint.verb == "blast":
        how = f"Press {caps.confirm} on" if caps.confirm else "Click"
        return f"{how} the lit explosive to set it off."
    how = f"Press {caps.remove} on" if caps.remove else "Right-click"
    return f"{how} the lit stone to remove it."


def draw_tip(canvas: Canvas, text: str) -> None:
    width = min(canvas.measure(text, BODY, Face.STRONG), 800)
    box = FRect(0, 0, width + 68, 40).move_to(center=(672, 36))
    canvas.pill(box, GROUND, 20)
    canvas.outline(box, SENTINEL, 20, 2)
    canvas.icon("hint", box.x + 26, box.centery, 20, SENTINEL)
    canvas.text(text, box.x + 46, box.centery, BODY, TEXT, Face.STRONG, room=width)
