"""The card that gives a finished run's outcome and figures."""

from collections.abc import Mapping

from pygame import FRect

from triptych.core.ticks import clock_text
from triptych.runs import figures
from triptych.stack import Battle, Game
from triptych.stack.battle import SEATS
from triptych.stack.parts.census import Census
from triptych.stack.parts.sections import Sections
from triptych.stack.parts.workbench import Workbench
from triptych.stack.playback import Played
from triptych.store.records import RunRecord
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    GOLD,
    GROUND,
    HAIRLINE,
    HUGE,
    LARGE,
    QUIET,
    STACK,
    TEXT,
    Colour,
    ease_out,
)
from triptych.ui.scene import outcome_colour
from triptych.ui.stack.battle_stage import SEAT_COLOURS, seat_names

COUNT_UP_TICKS = 30
_CELLS = 8  # and the seed


def was_rewound(game: Played) -> bool:
    """Whether Training's tools took back some play. Its figures then omit what a review counts."""
    if not (isinstance(game, Game) and game.part(Workbench)):
        return False
    return game.steps - game.setup.countdown > game.ticks


class Summary:
    """The results screen's card of a run's outcome, main figure, verdict and other figures."""

    def __init__(
        self,
        game: Played,
        entry: RunRecord,
        best: RunRecord | None,
        rank: int | None,
        totals: Mapping[str, int],
    ) -> None:
        """Sum up the run `entry`. `totals` add up every run, in a mode that keeps them."""
        self._game, self._entry, self._best, self._rank = game, entry, best, rank
        self._key = figures.shown_figure(entry.info, entry.result)
        self._totals = totals

    def draw(self, canvas: Canvas, area: FRect, age: int) -> None:
        game, entry, counted = self._game, self._entry, ease_out(age / COUNT_UP_TICKS)
        if self._rank == 1:
            canvas.glow(area, GOLD, 24, 0.3 * counted)
        canvas.card(area)
        x, room = area.centerx, area.w - 40
        colour = outcome_colour(game.outcome)
        if isinstance(game, Battle) and game.winner is not None:
            colour = SEAT_COLOURS[game.winner]
        outcome = figures.outcome_text(entry.info, entry.result)
        canvas.text(outcome, x, area.y + 40, LARGE, colour, Face.LABEL, "centre", room)
        text = figures.headline(entry.info, entry.result, counted)
        canvas.text(text, x, area.y + 104, HUGE, TEXT, Face.DISPLAY, "centre", room)
        if isinstance(game, Battle):
            _draw_sides(canvas, FRect(area.x + 20, area.y + 176, room, area.h - 192), game)
            return

        verdict, colour = self._verdict()
        badge = FRect(0, 0, min(canvas.measure(verdict, BODY, Face.STRONG) + 40, room), 32)
        badge.center = x, area.y + 168
        canvas.pill(badge, colour, 16)
        ink = TEXT if colour == HAIRLINE else GROUND
        canvas.text(verdict, *badge.center, BODY, ink, Face.STRONG, "centre", badge.w - 24)
        canvas.fill(FRect(area.x + 20, area.y + 212, room, 1), HAIRLINE)
        for index, (label, value) in enumerate(self._cells(game)):
            left, y = x + (index % 3 - 1) * 108, area.y + 252 + index // 3 * 76
            canvas.label(label, left, y, QUIET, "centre", 100)
            size = BODY if label == "Seed" else LARGE
            canvas.text(value, left, y + 26, size, TEXT, Face.DISPLAY, "centre", 100)

    def _cells(self, game: Game) -> list[tuple[str, str]]:
        """List the figures that fit: the mode's own early, and the least telling left out."""
        result = self._entry.result
        keys = [key for key in game.part_figures() if isinstance(result[key], int)]
        keys = ["ticks", *keys, *["level"] * (game.level != 1), "score", "lines", "pieces"]
        cells = [
            (figures.figure_label(key), figures.figure_text(key, figures.number(result, key)))
            for key in keys
            if key != self._key
        ]
        if sections := game.part(Sections):
            cells.append(("Regrets", str(sections.count("regret"))))
            cells += [("Cools", str(cools))] if (cools := sections.count("cool")) else []
        cells += [
            ("Pieces/s", figures.per_second(game.pieces, game.ticks)),
            ("Keys/piece", figures.per_piece(game.presses, game.pieces)),
        ]
        if census := game.part(Census):
            cells.append(("Quad rate", figures.percent_text(census.quad_percent(game))))
        else:
            cells.append(("Atk/min", figures.per_minute(game.attack, game.ticks)))
            cells += [("Attack", str(game.attack))] * (self._key != "attack")
        return [*cells[:_CELLS], ("Seed", str(self._entry.seed))]

    def _verdict(self) -> tuple[str, Colour]:
        entry, best, key = self._entry, self._best, self._key
        if self._totals:
            lines = figures.counted("lines", self._totals["lines"])
            return f"In all: {self._totals['score']:,} points, {lines}", STACK
        if was_rewound(self._game):
            return "Undone play is left out", HAIRLINE
        if not entry.ranked:
            return "Practice is not ranked", HAIRLINE
        if entry.standing is None:
            return "Reach the goal to be ranked", HAIRLINE
        gap = ""
        if best:
            difference = figures.number(entry.result, key) - figures.number(best.result, key)
            gap = figures.difference_text(key, difference)
            if figures.name_of(entry.result, key):
                gap = _graded_gap(entry, best)
        if self._rank == 1:
            return (f"New best   {gap}" if gap else "First record"), GOLD
        if self._rank:
            return f"Number {self._rank}, {gap} on your best", STACK
        return f"{gap} on your best", HAIRLINE


def _graded_gap(entry: RunRecord, best: RunRecord) -> str:
    """Word the gap between two graded runs, in the first figure that tells them apart."""
    for key in (figures.main_figure(entry.info), entry.info.progress, "ticks"):
        if difference := figures.number(entry.result, key) - figures.number(best.result, key):
            break
    unit = "s" if key == "ticks" else key + "s" * (abs(difference) != 1)
    return f"{figures.difference_text(key, difference)} {unit}"


def _draw_sides(canvas: Canvas, area: FRect, battle: Battle) -> None:
    columns = []
    for seat in SEATS:
        total = battle.totals(seat)
        columns.append({
            "Sent": f"{total['sent']:,}",
            "Atk/min": figures.per_minute(total["attack"], total["ticks"]),
            "Pieces/s": figures.per_second(total["pieces"], total["ticks"]),
            "Atk/piece": figures.per_piece(total["attack"], total["pieces"]),
            "Lines": f"{total['lines']:,}",
        })  # fmt: skip
    canvas.fill(FRect(area.x, area.y + 20, area.w, 1), HAIRLINE)
    for row, label in enumerate(columns[0]):
        canvas.label(label, area.centerx, area.y + 52 + row * 44, align="centre")
    for seat, (name, column) in enumerate(zip(seat_names(battle), columns, strict=True)):
        x = area.right if seat else area.x
        canvas.label(name, x, area.y, SEAT_COLOURS[seat], "right" if seat else "left", area.w / 2)
        for row, value in enumerate(column.values()):
            y = area.y + 52 + row * 44
            canvas.text(value, x, y, LARGE, TEXT, Face.DISPLAY, "right" if seat else "left", 96)
    time = f"{battle.round} round{'s' * (battle.round != 1)} in {clock_text(battle.ticks)}"
    canvas.text(time, area.centerx, area.bottom - 12, BODY, QUIET, align="centre")
