"""The grade and the section times of Master and Death."""

from pygame import FRect

from triptych.core.ticks import clock_text
from triptych.stack import Game
from triptych.stack.parts.death import Death
from triptych.stack.parts.master import Master
from triptych.stack.parts.sections import Sections
from triptych.stack.tuning.arcade import SECTION
from triptych.store.controls import Device
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    GOLD,
    GOOD,
    HAIRLINE,
    HUGE,
    LARGE,
    QUIET,
    SMALL,
    STACK,
    TEXT,
    Colour,
)
from triptych.ui.stack.panels.base import SIDE, Panel
from triptych.ui.stack.scene import WELL

_GRADE = FRect(SIDE.x, SIDE.y, SIDE.w, 136)
_SPLITS = FRect(SIDE.x, _GRADE.bottom + 16, SIDE.w, SIDE.h - _GRADE.h - 16)
_BAR = FRect(_GRADE.x + 16, _GRADE.bottom - 22, _GRADE.w - 32, 6)
_LEFT, _RIGHT = SIDE.x + 16, SIDE.right - 16
_LIMITS_TOP = _SPLITS.bottom - 88
_CREDITS = (
    ("Triptych", "presents Stack"),
    ("Starring", "the long one"),
    ("Also starring", "J, L, O, S, T and Z"),
    ("Stunts", "the wall kick"),
    ("Pressure", "gravity, as itself"),
    ("Continuity", "your memory"),
    ("Thank you", "for playing"),
)
_CREDIT_GAP = 280
_VERDICTS = {"cool": GOOD, "regret": DANGER}


class GradePanel(Panel):
    """Shows the grade, the sections' times and limits, and the credits during the roll."""

    def __init__(self, game: Game, sections: Sections) -> None:
        super().__init__(game)
        self._sections = sections
        self._count = -(-sections.course.last_level // SECTION)

    def subtitle(self) -> str:
        return f"{super().subtitle()} rules"

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.card(_GRADE)
        canvas.label("Grade", _LEFT, _GRADE.y + 20)
        canvas.fill(_BAR, HAIRLINE)
        canvas.card(_SPLITS)
        canvas.label("Sections", _LEFT, _SPLITS.y + 20)
        for index in range(self._count):
            canvas.text(f"{index * SECTION:03}", _LEFT, self._row(index), SMALL, QUIET, Face.STRONG)
        canvas.fill(FRect(_LEFT, _LIMITS_TOP, _RIGHT - _LEFT, 1), HAIRLINE)

    def draw(self, canvas: Canvas, device: Device) -> None:
        game, sections = self.game, self._sections
        name = sections.grade_name(sections.grade(game))
        canvas.text(name, _GRADE.centerx, _GRADE.y + 66, HUGE, GOLD, Face.DISPLAY, "centre")
        if sections.roll_left:
            _draw_credits(canvas, 1 - sections.roll_left / sections.course.roll_ticks)
        share, colour = self._bar()
        if share * _BAR.w >= 1:
            canvas.fill(FRect(_BAR.topleft, (_BAR.w * min(share, 1), _BAR.h)), colour)

        for index, (ticks, verdicts) in enumerate(sections.splits):
            self._draw_split(canvas, index, ticks, TEXT, verdicts[-1] if verdicts else "")
        if sections.roll_left is None and len(sections.splits) < self._count:
            cool = isinstance(sections, Master) and sections.cool_ticks is not None
            ticks = game.ticks - sections.began_at
            self._draw_split(canvas, len(sections.splits), ticks, STACK, "cool" if cool else "")
        for row, (label, value) in enumerate(self._limits()):
            y = _LIMITS_TOP + 20 + row * 24
            canvas.text(label, _LEFT, y, SMALL, QUIET)
            canvas.text(value, _RIGHT, y, SMALL, TEXT, Face.STRONG, "right")

    def _row(self, index: int) -> float:
        return _SPLITS.y + 52 + index * (_LIMITS_TOP - _SPLITS.y - 72) / (self._count - 1)

    def _draw_split(self, canvas: Canvas, index: int, ticks: int, ink: Colour, word: str) -> None:
        y = self._row(index)
        canvas.text(clock_text(ticks), _LEFT + 108, y, SMALL, ink, Face.STRONG, "right")
        canvas.label(word, _RIGHT, y, _VERDICTS.get(word, QUIET), "right")

    def _bar(self) -> tuple[float, Colour]:
        """Return how full the bar under the grade is, and its colour.

        It shows Master's points toward the next rank, or Death's count toward the next row.
        """
        sections = self._sections
        if isinstance(sections, Master):
            table = sections.table
            if sections.roll_left is not None:
                each = table.roll_points_a_grade
                return sections.roll_points % each / each, GOLD
            return sections.points / table.rank_points, GOLD
        if isinstance(sections, Death) and (count := sections.garbage_count(self.game)):
            return sections.counter / count, DANGER
        return self.game.level % SECTION / SECTION, GOLD

    def _limits(self) -> list[tuple[str, str]]:
        sections, rows = self._sections, []
        if sections.roll_left is not None:
            rows = [("Roll left", clock_text(sections.roll_left))]
            if isinstance(sections, Master):
                rows.append(("Roll points", str(sections.roll_points)))
            return rows
        if isinstance(sections, Master) and (limit := sections.cool_limit()):
            level = len(sections.splits) * SECTION + sections.table.cool_at
            rows.append((f"Cool: level {level} by", clock_text(limit)))
        if limit := sections.regret_limit():
            rows.append(("Regret after", clock_text(limit)))
        ahead = [(at, ticks) for at, ticks in sections.deadlines.items() if at > self.game.level]
        return rows + [(f"Level {at} before", clock_text(ticks)) for at, ticks in ahead[:1]]


def _draw_credits(canvas: Canvas, done: float) -> None:
    """Draw the credits rising up the back wall, faint enough to play over."""
    first = WELL.bottom + 16 - done * (len(_CREDITS) - 1) * _CREDIT_GAP - done * WELL.h / 2
    with canvas.clipped(WELL):
        for index, (role, name) in enumerate(_CREDITS):
            if WELL.top - 48 < (y := first + index * _CREDIT_GAP) < WELL.bottom + 16:
                canvas.text(role, WELL.centerx, y, LARGE, GOLD, Face.LABEL, "centre", 272, 0.45)
                canvas.text(name, WELL.centerx, y + 30, BODY, TEXT, align="centre", alpha=0.45)
