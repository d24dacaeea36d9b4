"""The live figures of a game played alone."""

import math
from collections.abc import Mapping

from triptych.core.ticks import SECOND, clock_text
from triptych.runs import figures
from triptych.stack import MODES, Game
from triptych.stack.parts.garbage import Tide
from triptych.stack.parts.sections import Sections
from triptych.stack.tuning.arcade import SECTION
from triptych.ui.draw.theme import DANGER, LARGE, TEXT, TITLE, clamp
from triptych.ui.stack.scene import Figure
from triptych.ui.stack.sounds import LAST_SECONDS, seconds_left

_MOST_COUNTED_DOWN = 100
_RATE_TICKS = SECOND // 4


class Rates:
    """Figures that would flicker on every tick, taken a few times a second instead."""

    def __init__(self, game: Game) -> None:
        self._take(game)

    def update(self, game: Game) -> None:
        if game.over or not 0 <= game.steps - self._taken_at < _RATE_TICKS:
            self._take(game)

    def _take(self, game: Game) -> None:
        self._taken_at = game.steps
        self.pieces = figures.per_second(game.pieces, game.ticks)
        self.keys = figures.per_piece(game.presses, game.pieces)
        self.attack = figures.per_minute(game.attack, game.ticks)


def live_figures(game: Game, carried: Mapping[str, int]) -> list[Figure]:
    """List the clock and the mode's totals, adding what is `carried` from earlier runs."""
    time = Figure("Time", clock_text(game.ticks), TITLE)
    if (left := seconds_left(game)) is not None:
        colour = DANGER if left <= LAST_SECONDS else TEXT
        time = Figure("Time left", clock_text(round(left * SECOND)), TITLE, colour)
    totals = (
        Figure(
            figures.figure_label(name),
            f"{game.figure(name) + carried.get(name, 0):,}",
            LARGE if index else TITLE,
            suffix=_target(game, name),
        )
        for index, name in enumerate(MODES[game.setup.mode].figures)
    )
    return [time, *totals]


def progress(game: Game) -> float:
    """Return progress from 0 to 1 toward the goal, or the next section, garbage or level."""
    if goal := game.rules.goal:
        return clamp(game.figure(goal.figure) / goal.target)
    if sections := game.part(Sections):
        left = sections.roll_left
        return game.level % SECTION / SECTION if left is None else left / sections.course.roll_ticks
    if tide := game.part(Tide):
        return game.ticks % tide.period / tide.period
    lines_a_level = game.rules.tuning.lines_a_level
    return game.lines % lines_a_level / lines_a_level


def wall_number(game: Game) -> str:
    """Return the number for the well's back wall: what is left to do, or the combo, or ""."""
    goal, left = game.rules.goal, seconds_left(game)
    if game.over or game.countdown or game.floor:
        return ""
    if left is not None:
        return str(math.ceil(left)) if left <= LAST_SECONDS else ""
    if goal is None:
        return str(game.part_figures().get("combo") or "")
    to_go = goal.target - game.figure(goal.figure)
    return str(to_go) if to_go <= _MOST_COUNTED_DOWN else ""


def _target(game: Game, name: str) -> str:
    if (goal := game.rules.goal) and goal.figure == name:
        return f"/{goal.target}"
    sections = game.part(Sections) if name == "level" else None
    return f"/{sections.section_end(game):,}" if sections else ""
