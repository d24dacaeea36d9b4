"""One idea for each of the first levels, shown over the lane the first time that it is played."""

from pygame import FRect

from triptych.core.ticks import SECOND
from triptych.sentinel import Fight
from triptych.store.controls import Device
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, GROUND, SENTINEL, TEXT

_SHOWN_TICKS = 20 * SECOND
_TIPS = {
    1: "Match the colours in the strip, in order, to send your report and win.",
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


def tip_for(fight: Fight, device: Device, remove_cap: str) -> str:
    number = fight.level.number
    if number == 1 and not fight.report.moves:
        how = "Drag a stone onto" if device == "keyboard" else "Pick a stone, and push it at"
        colour = "of a colour" if fight.puzzle.free_move else fight.combination.needed
        return f"{how} its neighbour to line up three {colour}."
    if number > 1 and fight.ticks > _SHOWN_TICKS:
        return ""
    remove = f"A right-click or {remove_cap}" if device == "keyboard" else remove_cap
    return _TIPS.get(number, "").format(remove=remove)


def draw_tip(canvas: Canvas, text: str) -> None:
    width = min(canvas.measure(text, BODY, Face.STRONG), 800)
    box = FRect(0, 0, width + 68, 40).move_to(center=(672, 36))
    canvas.pill(box, GROUND, 20)
    canvas.outline(box, SENTINEL, 20, 2)
    canvas.icon("hint", box.x + 26, box.centery, 20, SENTINEL)
    canvas.text(text, box.x + 46, box.centery, BODY, TEXT, Face.STRONG, room=width)
