"""A chart of every run on one leaderboard, in the order that they were played."""

from collections.abc import Sequence
from itertools import accumulate

from pygame import FRect

from triptych.core.modes import ModeInfo
from triptych.core.ticks import MINUTE, SECOND, clock_text
from triptych.runs import figures
from triptych.store.records import RunRecord
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.chart import Series, draw_chart, draw_legend, round_marks, thinned
from triptych.ui.draw.theme import BODY, GOLD, QUIET, STACK, Colour
from triptych.ui.screens.leaderboard import when


class Progress:
    """A chart of the runs' main figure and the best so far. `as_rate` gives it per minute."""

    def __init__(
        self,
        mode: ModeInfo,
        runs: Sequence[RunRecord],
        *,
        as_rate: bool,
        noun: str = "run",
        colour: Colour = STACK,
    ) -> None:
        ranking, key = mode.ranking, figures.main_figure(mode)
        values = [figures.number(run.result, key) for run in runs]
        self._title = figures.figure_label(key)
        if as_rate:
            ticks = (max(figures.number(run.result, "ticks"), 1) for run in runs)
            values = [value * MINUTE // time for value, time in zip(values, ticks, strict=True)]
            self._title += " a minute"
        self._marks = _marks(key, runs, values) if runs else {}
        bests = accumulate(values, min if ranking and ranking.lowest_wins else max)
        self._runs, self._noun = runs, noun
        self.series = (
            Series("Best so far", GOLD, thinned(list(enumerate(bests)))),
            Series(f"{noun.capitalize()}s", colour, thinned(list(enumerate(values))), dots=True),
        )

    def draw(self, canvas: Canvas, area: FRect) -> None:
        canvas.card(area)
        canvas.label(f"Progress: {self._title}", area.x + 24, area.y + 26, room=area.w - 220)
        if len(self._runs) < 2:
            text = f"Two {self._noun}s will draw a line here."
            canvas.text(text, *area.center, BODY, QUIET, align="centre")
            return
        draw_legend(canvas, area.right - 24, area.y + 26, self.series)
        ends = when(self._runs[0]), f"{len(self._runs):,} {self._noun}s, to {when(self._runs[-1])}"
        plot = FRect(area.x + 20, area.y + 64, area.w - 44, area.h - 76)
        draw_chart(canvas, plot, self.series, self._marks, ends)


def _marks(key: str, runs: Sequence[RunRecord], values: Sequence[int]) -> dict[int, str]:
    if figures.name_of(runs[0].result, key):  # the grades that were reached
        names = dict(zip(values, (figures.name_of(run.result, key) for run in runs), strict=True))
        listed = sorted(names)
        return {value: names[value] for value in (*listed[:: len(listed) // 8 + 1], listed[-1])}
    if key == "ticks":
        marks = round_marks(min(values), max(values), SECOND)
        return {value: clock_text(value, precise=False) for value in marks}
    return {value: f"{value:,}" for value in round_marks(min(values), max(values))}
