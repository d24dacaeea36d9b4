"""After a fight: what it paid, what did the damage, and what to do next."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect, Surface

from triptych.core.ticks import SECOND, clock_text
from triptych.runs import figures
from triptych.sentinel import Game
from triptych.sentinel.modes import CAMPAIGN
from triptych.sentinel.outfitting import next_skill
from triptych.sentinel.units import points, short
from triptych.store.records import Entry
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    GOLD,
    HAIRLINE,
    HUGE,
    LARGE,
    MARGIN,
    QUIET,
    SENTINEL,
    TEXT,
    TITLE,
    Colour,
    ease_out,
)
from triptych.ui.footer import Hint
from triptych.ui.scene import outcome_colour
from triptych.ui.screen import BACK, Screen, draw_heading
from triptych.ui.sentinel.art.icons import class_icon, effect_icon, item_icon
from triptych.ui.sentinel.art.palette import TINTS, tint
from triptych.ui.sentinel.art.pieces import credit, symbol
from triptych.ui.sentinel.art.scenery import ZONE_NAMES, zone_of
from triptych.ui.sentinel.news import news_of
from triptych.ui.sentinel.session import Session
from triptych.ui.widgets import Button, Focus, Reply

if TYPE_CHECKING:
    from triptych.ui.app import App

_SUMMARY = FRect(MARGIN, 104, 424, 480)
_DEALT = FRect(504, 104, 348, 264)
_TAKEN = FRect(868, 104, 348, 480)
_SPILLED = FRect(504, 384, 348, 200)
_COUNT_UP_TICKS = 30
_SETTLE_TICKS = SECOND // 3  # a hand still at the board must not press a button


class _Row(NamedTuple):
    picture: Callable[[int], Surface] | None
    name: str
    amount: int
    colour: Colour


class ReportScreen(Screen):
    music = "hangar"

    def __init__(self, app: "App", session: Session, game: Game, entry: Entry | None) -> None:
        super().__init__(app)
        assert game.fight
        self.session, self._game, self._fight, self._age = session, game, game.fight, 0
        flow, campaign, number = app.flow.sentinel, session.campaign, game.fight.level.number
        skill, won = next_skill(campaign), game.fight.outcome == "won"
        self._news = news_of(game, skill)
        self._ending = game.award.first_win and number == campaign.tuning.levels.last
        to_base = partial(flow.to_base, session, ending=self._ending)
        following = min(number + won, campaign.frontier)
        rows: list[tuple[str, Callable[[], Reply | None], str]] = [
            (
                f"Level {following:,}" if won else "Try again",
                partial(flow.fight, session, following),
                "play",
            ),
            ("Buy skills" if skill else "Skills", partial(to_base, "skills", skill), "skills"),
            ("Base", to_base, "hangar"),
        ]
        if won and campaign.offer:
            rows = [("Continue" if self._ending else "Choose your item", to_base, "play")]
        elif skill and (number == 1 or game.fight.outcome == "defeated"):
            rows[:2] = rows[1::-1]
        if entry:
            rows.append(("Watch replay", partial(app.flow.watch, entry), "replays"))
        step = 1168 / len(rows)
        self.focus = Focus(
            Button(FRect(MARGIN + step * i, 604, step - 16, 56), label, press, icon, primary=i == 0)
            for i, (label, press, icon) in enumerate(rows)
        )
        for widget in self.focus.widgets:
            widget.accent = SENTINEL

    def on_action(self, action: str) -> Reply | None:
        if action == "back":
            self.app.flow.sentinel.to_base(self.session, ending=self._ending)
            return Reply.WENT_BACK
        return self.focus.act(action) if self._age >= _SETTLE_TICKS else None

    def update(self) -> None:
        super().update()
        self._age += 1

    def draw(self, canvas: Canvas) -> None:
        number, share = self._fight.level.number, ease_out(self._age / _COUNT_UP_TICKS)
        draw_heading(canvas, f"Level {number:,}", ZONE_NAMES[zone_of(number)])
        self._draw_summary(canvas, share)
        spilled = [
            _Row(partial(symbol, colour), colour.capitalize(), amount, TINTS[colour])
            for colour, amount in self._fight.report.spilled.most_common()
        ]
        _draw_rows(canvas, _DEALT, "Damage dealt", self._dealt(), points, share)
        _draw_rows(canvas, _TAKEN, "Damage taken, before shields", self._taken(), points, share)
        _draw_rows(canvas, _SPILLED, "Energy that no item took", spilled, short, share)
        self.focus.draw(canvas)

    def hints(self) -> list[Hint]:
        return [Hint("left right", "Choose"), Hint("confirm", "Select"), BACK]

    def _dealt(self) -> list[_Row]:
        dealt = self._fight.report.dealt
        rows = [
            _Row(partial(class_icon if rig.slot is None else item_icon, rig.item.id), rig.item.name,
                 dealt[rig.item.id], tint(rig.item.colour))
            for rig in self._fight.mech.rigs
            if dealt[rig.item.id]
        ]  # fmt: skip
        return sorted(rows, key=lambda row: -row.amount)

    def _taken(self) -> list[_Row]:
        tuning = self._fight.tuning
        looks = {kind.name: (partial(symbol, c), TINTS[c]) for c, kind in tuning.enemies.items()}
        looks |= {
            e.name: (partial(effect_icon, c), TINTS[c]) for c, e in tuning.boss_effects.items()
        }
        return [
            _Row(looks[name][0], name, amount, looks[name][1])
            if name in looks
            else _Row(None, name, amount, DANGER)
            for name, amount in self._fight.report.taken.most_common()
        ]

    def _draw_summary(self, canvas: Canvas, share: float) -> None:
        area, report, result = _SUMMARY, self._fight.report, self._game.result()
        canvas.card(area)
        outcome, x = figures.outcome_text(CAMPAIGN, result), area.centerx
        canvas.text(
            outcome, x, area.y + 40, TITLE, outcome_colour(result["outcome"]), Face.LABEL, "centre"
        )
        earned = f"+{short(round(figures.number(result, 'credits') * share))}"
        width = canvas.text(earned, x + 24, area.y + 104, HUGE, GOLD, Face.DISPLAY, "centre")
        canvas.centred(credit(canvas.length(40)), x - width / 2 - 4, area.y + 104)
        cells = {"Time": clock_text(self._fight.ticks, precise=False), "Kills": short(report.kills),
                 "Moves": short(report.moves), "Resets": short(report.restarts)}  # fmt: skip
        for index, (label, value) in enumerate(cells.items()):
            canvas.label(label, x + (index - 1.5) * 96, area.y + 164, align="centre")
            canvas.text(
                value, x + (index - 1.5) * 96, area.y + 190, LARGE, TEXT, Face.DISPLAY, "centre", 88
            )
        canvas.fill(FRect(area.x + 20, area.y + 220, area.w - 40, 1), HAIRLINE)
        y = area.y + 232
        step = min(60, (area.bottom - 8 - y) / max(len(self._news), 1))
        for index, (icon, text) in enumerate(self._news):
            canvas.icon(icon, area.x + 36, y + index * step + 14, 22, SENTINEL)
            canvas.paragraph(
                text, FRect(area.x + 60, y + index * step + 2, area.w - 80, step - 6), BODY, TEXT
            )


def _draw_rows(
    canvas: Canvas,
    area: FRect,
    title: str,
    rows: Sequence[_Row],
    show: Callable[[int], str],
    share: float,
) -> None:
    canvas.card(area)
    canvas.label(title, area.x + 16, area.y + 22, room=area.w - 32)
    if not rows:
        canvas.text("None", *area.center, BODY, QUIET, align="centre")
    step = min(48, (area.h - 48) / max(len(rows), 1))
    for index, (picture, name, amount, colour) in enumerate(rows):
        y, size = area.y + 40 + (index + 0.5) * step, min(32, step - 6)
        if picture:
            canvas.centred(picture(canvas.length(size)), area.x + 32, y)
        else:
            canvas.icon("boss", area.x + 32, y, size, colour)
        canvas.text(name, area.x + 56, y, BODY, TEXT, room=104)
        canvas.pill(
            FRect(area.x + 168, y - 4, 4 + 100 * share * amount / max(rows[0].amount, 1), 8),
            colour,
            2,
        )
        canvas.text(show(amount), area.right - 16, y, BODY, TEXT, Face.STRONG, "right", 56)
