"""After a run: its pace against the best, its clears, and its finesse faults."""

from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import groupby

from pygame import FRect

from triptych.core.errors import BadReplay
from triptych.core.record import Run
from triptych.core.ticks import clock_text
from triptych.runs import figures
from triptych.stack.review import PERFECT, FinesseFault, PlayerStats, Review
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.chart import Series, draw_chart, draw_legend, round_marks, thinned
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    DUEL,
    GOLD,
    GOOD,
    GROUND,
    HAIRLINE,
    QUIET,
    SMALL,
    STACK,
    TEXT,
    TITLE,
    Colour,
)
from triptych.ui.stack.battle_stage import SEAT_COLOURS
from triptych.ui.stack.skins import Skin

_STEPS_A_TICK = 2_000
_PLAIN_CLEARS = ("Single", "Double", "Triple", "Quad")
_MOVES = {
    "left": "←",
    "right": "→",
    "wall_left": "far ←",
    "wall_right": "far →",
    "cw": "turn R",
    "ccw": "turn L",
}
_HABITS_SHOWN, _MINI = 3, 7


class Analysis:
    """The results screen's cards of pace, clears and finesse.

    It replays the run and the best one a slice at a time, so that a long run holds up no frame.
    """

    def __init__(self, run: Run, best: Run | None, names: tuple[str, ...], *, named: bool) -> None:
        """Analyse `run` beside `best`, with one of `names` for each seat.

        With `named`, the cards' titles say whose figures they show.
        """
        self.review, self._names, self._named = Review(run), names, named
        self._best: Review | None = None
        with suppress(BadReplay):
            self._best = Review(best) if best else None
        self.series: list[Series] = []  # empty until the work is done
        self.seat = 0  # whose clears and faults are shown

    def update(self) -> None:
        """Replay another slice, and build the chart once both runs are done."""
        if not self.review.done:
            self.review.advance(_STEPS_A_TICK)
        elif self._best and not self._best.done:
            try:
                self._best.advance(_STEPS_A_TICK)
            except BadReplay:
                self._best = None
        elif not self.series:
            if self._best:
                self.series.append(
                    Series("Best before", GOLD, thinned(self._best.tallies[0].curve))
                )
            for name, colour, tally in zip(
                self._names, SEAT_COLOURS, self.review.tallies, strict=False
            ):
                self.series.append(Series(name, colour, thinned(tally.curve), filled=True))

    def draw(self, canvas: Canvas, area: FRect) -> None:
        pace = FRect(area.x, area.y, area.w, 208)
        clears = FRect(area.x, pace.bottom + 16, area.w * 0.46, area.h - pace.h - 16)
        finesse = FRect(clears.right + 16, clears.y, area.w - clears.w - 16, clears.h)
        whose = f" · {self._names[self.seat]}" if self._named else ""
        figure = figures.figure_label(self.review.figure)
        for card, title in ((pace, f"Pace: {figure}"), (clears, "Clears" + whose),
                            (finesse, "Finesse" + whose)):  # fmt: skip
            canvas.card(card)
            canvas.label(title, card.x + 16, card.y + 22, room=card.w - 32)
        if not self.series:
            canvas.text("Reading the run…", *pace.center, BODY, QUIET, align="centre")
            return
        self._draw_pace(canvas, pace)
        _draw_clears(canvas, clears.inflate(-32, 0), self.review.tallies[self.seat])
        _draw_finesse(canvas, finesse.inflate(-32, 0), self.review.tallies[self.seat])

    def _draw_pace(self, canvas: Canvas, card: FRect) -> None:
        draw_legend(canvas, card.right - 16, card.y + 22, self.series)
        end = int(max(line.points[-1][0] for line in self.series))
        x_text = partial(figures.counted, "pieces")
        if self.review.axis == "ticks":
            x_text = partial(clock_text, precise=False)
        plot = FRect(card.x + 12, card.y + 52, card.w - 32, card.h - 58)
        highest = max(y for line in self.series for _, y in line.points)
        marks = {value: f"{value:,}" for value in round_marks(0, highest)}
        draw_chart(canvas, plot, self.series, marks, (x_text(0), x_text(end)))


def _draw_clears(canvas: Canvas, area: FRect, tally: PlayerStats) -> None:
    clears = tally.clears
    rows: list[tuple[str, int, Colour]] = [
        (name, clears[name], STACK if name == "Quad" else QUIET) for name in _PLAIN_CLEARS
    ]
    spins: Counter[str] = Counter()
    for name, count in clears.items():
        if name.startswith("T-spin"):
            spins["T-spin mini" if "mini" in name else name] += count
    rows += [(name, count, DUEL) for name, count in spins.most_common()] or [("T-spin", 0, DUEL)]
    if clears[PERFECT]:
        rows.append((PERFECT, clears[PERFECT], GOLD))
    most, step = max(1, *(count for _, count, _ in rows)), min(24, (area.h - 84) / len(rows))
    for index, (name, count, colour) in enumerate(rows):
        y = area.y + 40 + (index + 0.5) * step
        canvas.text(name, area.x, y, SMALL, TEXT if count else QUIET, room=88)
        if count:
            canvas.pill(FRect(area.x + 92, y - 4, 4 + (area.w - 128) * count / most, 8), colour, 2)
        canvas.text(f"{count:,}", area.right, y, SMALL, TEXT, Face.STRONG, "right", 30)
    canvas.fill(FRect(area.x, area.bottom - 36, area.w, 1), HAIRLINE)
    text = f"Longest combo {tally.best_combo}, B2B {tally.best_back_to_back}"
    canvas.text(text, area.x, area.bottom - 18, SMALL, QUIET, room=area.w)


def _draw_finesse(canvas: Canvas, area: FRect, tally: PlayerStats) -> None:
    if not tally.judged:
        text = "No piece could be judged. Spins, slides, soft drops and tall stacks are left out."
        canvas.paragraph(text, FRect(area.x, area.y + 48, area.w, area.h - 64))
        return
    faults = tally.faults.total()
    ink = DANGER if faults else GOOD
    x = area.x + canvas.text(f"{faults:,}", area.x, area.y + 62, TITLE, ink, Face.DISPLAY) + 12
    clean = 100 * (tally.judged - faults) // tally.judged
    for y, text in (
        (53, f"fault{'s' * (faults != 1)} in {figures.counted('pieces', tally.judged)} judged"),
        (71, f"{clean}% clean, {tally.spare_keys:,} key{'s' * (tally.spare_keys != 1)} wasted"),
    ):
        canvas.text(text, x, area.y + y, SMALL, QUIET, room=area.right - x)
    if not faults:
        canvas.text("Not one key was wasted.", area.x, area.y + 120, BODY, TEXT, room=area.w)
    for row, (habit, count) in enumerate(tally.faults.most_common(_HABITS_SHOWN)):
        _draw_habit(canvas, FRect(area.x, area.y + 96 + row * 46, area.w, 36), habit, count)


def _draw_habit(canvas: Canvas, row: FRect, habit: FinesseFault, count: int) -> None:
    """Draw one fault: where the piece went, how often it happened, and the shortest keys."""
    floor = FRect(row.x, row.y, 10 * _MINI, row.h)
    canvas.fill(floor, GROUND)
    for x in range(10):
        canvas.fill(FRect(floor.x + x * _MINI, floor.bottom - 2, _MINI - 1, 2), HAIRLINE)
    for x, y in habit.piece.cells:
        cell = FRect(floor.x + x * _MINI, floor.bottom - 2 - (y + 1) * _MINI, _MINI - 1, _MINI - 1)
        canvas.fill(cell, Skin(False).colour(habit.piece.kind))
    left, room = floor.right + 10, row.w - floor.w - 10
    times = "Once" if count == 1 else f"{count} times"
    canvas.text(f"{times}. Shortest:", left, row.y + 8, SMALL, QUIET, room=room)
    runs = ((_MOVES[move], len(list(run))) for move, run in groupby(habit.shortest))
    keys = ", ".join(f"{name} ×{n}" if n > 1 else name for name, n in runs) or "just drop"
    canvas.text(keys, left, row.y + 27, SMALL, TEXT, Face.STRONG, room=room)
