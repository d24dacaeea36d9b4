"""Choosing a CPU opponent in a menu, and the player's record against each."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress

from pygame import FRect

from triptych.core.errors import BadValue
from triptych.stack.bot.ladder import LADDER, Opponent, ladder_with
from triptych.store.records import RunRecord
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, GOOD, GROUND, HAIRLINE, LARGE, QUIET, RAISED, TEXT, mix
from triptych.ui.input.signals import Pointer
from triptych.ui.widgets import Reply, Widget
from triptych.ui.widgets.base import STEPS

Battles = Mapping[Opponent, Sequence[RunRecord]]


def battles_by_opponent(runs: Iterable[RunRecord]) -> Battles:
    """Group CPU Battles by opponent. One with an outside bot names its players, and is left out."""
    battles = defaultdict(list)
    for run in runs:
        if "players" not in run.result:
            with suppress(BadValue):  # an opponent from a newer Triptych
                battles[Opponent.of(run.options)].append(run)
    return dict(battles)


def won_and_lost(battles: Iterable[RunRecord]) -> tuple[int, int]:
    """Count the battles that the player won, and those that they lost."""
    ends = [battle.result.get("outcome") for battle in battles]
    return ends.count("won"), ends.count("topped_out")


class OpponentRow(Widget):
    """Steps through some opponents by name. The chosen one must be among them."""

    adjusts = True

    def __init__(
        self,
        area: FRect,
        listed: Callable[[], Sequence[Opponent]],
        get: Callable[[], Opponent],
        put: Callable[[Opponent], None],
    ) -> None:
        super().__init__(area, "Sets the level and the speed. Climb until you lose half the time.")
        self._listed, self._get, self._put = listed, get, put
        self._box = FRect(area.right - 408, area.centery - 14, 400, 28)

    def act(self, action: str) -> Reply | None:
        if action not in ("left", "right"):
            return None
        listed = self._listed()
        index = listed.index(self._get()) + STEPS[action]
        if not 0 <= index < len(listed):
            return Reply.REFUSED
        self._put(listed[index])
        return Reply.CHANGED

    def point(self, pointer: Pointer) -> Reply | None:
        if pointer.kind == "wheel" and pointer.notches:
            return self.act("right" if pointer.notches > 0 else "left")
        if pointer.kind == "press" and pointer.at[0] >= self._box.x:
            return self.act("left" if pointer.at[0] < self._box.centerx else "right")
        return None

    def draw(self, canvas: Canvas) -> None:
        area, box, listed, chosen = self.area, self._box, self._listed(), self._get()
        self.draw_focus(canvas, area)
        canvas.text("Opponent", area.x + 16, area.centery, face=Face.STRONG)
        canvas.pill(box, GROUND, 7, 0.8)
        canvas.text(chosen.name, *box.center, BODY, TEXT, Face.STRONG, "centre")
        for arrow, x, end in (("‹", box.x + 16, 0), ("›", box.right - 16, -1)):
            ink = HAIRLINE if chosen == listed[end] else self.accent
            canvas.text(arrow, x, box.centery - 2, LARGE, ink, Face.STRONG, "centre")


class LadderCard(Widget):
    """Lists the ladder and one opponent that is off it, with the battles won and lost.

    A click chooses one. Keys do that through an `OpponentRow`.
    """

    def __init__(
        self, area: FRect, get: Callable[[], Opponent], put: Callable[[Opponent], None]
    ) -> None:
        super().__init__(area, "Click an opponent. Attack is the rows that it sends in a minute.")
        self.takes_keys = False
        self.battles: Battles = {}
        self.listed = list(LADDER)
        self._get, self._put = get, put

    def show(self, battles: Battles) -> None:
        """Show these battles. Off the ladder, list the chosen opponent or else the last fought."""
        fought = sorted(battles, key=lambda opponent: battles[opponent][-1].played_at)
        off_ladder = [opponent for opponent in (*fought, self._get()) if opponent not in LADDER]
        self.battles, self.listed = battles, ladder_with(off_ladder[-1:])

    def slot(self, index: int) -> FRect:
        height = (self.area.h - 56) / (len(LADDER) + 1)
        return FRect(self.area.x + 8, self.area.y + 44 + index * height, self.area.w - 16, height)

    def point(self, pointer: Pointer) -> Reply | None:
        for index, opponent in enumerate(self.listed):
            if pointer.kind == "press" and self.slot(index).collidepoint(pointer.at):
                self._put(opponent)
                return Reply.CHANGED
        return None

    def draw(self, canvas: Canvas) -> None:
        area, chosen = self.area, self._get()
        columns = (area.right - 200, area.right - 104, area.right - 24)
        canvas.card(area)
        canvas.label("Opponent", area.x + 24, area.y + 26)
        for title, x in zip(("Attack/min", "Won", "Lost"), columns, strict=True):
            canvas.label(title, x, area.y + 26, align="right")
        for index, opponent in enumerate(self.listed):
            slot, (won, lost) = self.slot(index), won_and_lost(self.battles.get(opponent, ()))
            if opponent == chosen:
                canvas.pill(slot, mix(RAISED, self.accent, 0.24), 6)
            ink, y = TEXT if opponent == chosen else QUIET, slot.centery
            attack = f"{'' if opponent in LADDER else 'about '}{max(opponent.attack, 1):.0f}"
            canvas.text(opponent.name, area.x + 24, y, BODY, ink, Face.STRONG)
            cells = ((attack, ink), (f"{won:,}", GOOD if won else ink), (f"{lost:,}", ink))
            for (text, colour), x in zip(cells, columns, strict=True):
                canvas.text(text, x, y, BODY, colour, align="right")
