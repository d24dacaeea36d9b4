"""After a fight: what it paid, what did the damage, and what to do next."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface

from triptych.core.ticks import SECOND, clock_text
from triptych.runs import figures
from triptych.sentinel import Game
from triptych.sentinel.advice import advise
from triptych.sentinel.units import points, short
from triptych.store.records import RunRecord
from triptych.ui.context import Context
from triptych.ui.draw.canvas import LEADING, Canvas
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
from triptych.ui.input.signals import Pointer
from triptych.ui.scene import outcome_colour
from triptych.ui.screen import BACK, Screen
from triptych.ui.sentinel.art import actors
from triptych.ui.sentinel.art.icons import class_icon, effect_icon, item_icon
from triptych.ui.sentinel.art.palette import TINTS, tint
from triptych.ui.sentinel.art.pieces import credit, symbol
from triptych.ui.sentinel.art.scenery import ZONE_NAMES, zone_of
from triptych.ui.sentinel.base import vista
from triptych.ui.sentinel.base.parts import draw_wall
from triptych.ui.sentinel.layout import LANE
from triptych.ui.sentinel.marks import draw_meter
from triptych.ui.sentinel.news import news_of
from triptych.ui.sentinel.routes import SentinelRoutes
from triptych.ui.sentinel.session import CampaignSession
from triptych.ui.sentinel.warmup import Warmup
from triptych.ui.widgets import Focus, Offer, Reply, button_row

_NEWS = FRect(MARGIN, 232, 372, 356)
_DEALT, _TAKEN, _SPILLED = (FRect(452 + 260 * column, _NEWS.y, 244, _NEWS.h) for column in range(3))
_BUTTONS = FRect(MARGIN, 604, 1152, 56)
_COUNT_UP_TICKS = 30
_SETTLE_TICKS = SECOND // 3  # a hand still at the board must not press a button


class _Row(NamedTuple):
    picture: Callable[[int], Surface] | None
    name: str
    amount: int
    colour: Colour


class ReportScreen(Screen):
    """The screen after a fight: its earnings, its damage, and buttons for what to do next."""

    music = "hangar"

    def __init__(
        self,
        ctx: Context,
        routes: SentinelRoutes,
        session: CampaignSession,
        game: Game,
        entry: RunRecord | None,
    ) -> None:
        super().__init__(ctx)
        assert game.fight
        self.session, self._game, self._fight = session, game, game.fight
        campaign, number = session.campaign, game.fight.level.number
        advice, won = advise(campaign), game.fight.outcome == "won"
        can_buy = not advice.to_save
        self._news = news_of(game, advice)
        self._ending = game.award.first_win and number == campaign.tuning.levels.last
        to_base = self._to_base = partial(routes.to_base, session, ending=self._ending)
        to_skills = partial(to_base, "skills", advice.skills[0])

        def level(label: str, chosen: int, icon: str) -> Offer:
            return label, partial(routes.fight, session, chosen), icon

        onward = level(f"Level {campaign.frontier:,}", campaign.frontier, "play")
        again = level("Play again" if won else "Try again", number, "restart")
        rows = [onward if game.award.first_win else again]
        rows.append(("Buy skills" if can_buy else "Skills", to_skills, "skills"))
        if number != campaign.frontier and not game.award.first_win:
            rows.append(onward)
        elif not won and (farm := campaign.last_regular_level):
            rows.append(level(f"Farm level {farm:,}", farm, "level"))
        rows.append(("Base", to_base, "hangar"))
        if won and campaign.offer:
            rows = [("Continue" if self._ending else "Choose your item", to_base, "play")]
        elif can_buy and (number == 1 or game.fight.outcome == "defeated"):
            rows[:2] = rows[1::-1]
        if entry:
            rows.append(("Watch replay", partial(ctx.routes.watch, entry), "replays"))
        self.focus = Focus(button_row(_BUTTONS, rows), accent=SENTINEL)
        self._warmup = Warmup(ctx.settings)
        self._likely = campaign.frontier if game.award.first_win else number  # to be fought next

    def go_back(self) -> Reply:
        self._to_base()
        return Reply.WENT_BACK

    def on_action(self, action: str) -> Reply | None:
        return super().on_action(action) if action == "back" or self.age >= _SETTLE_TICKS else None

    def on_pointer(self, pointer: Pointer) -> Reply | None:
        return super().on_pointer(pointer) if self.age >= _SETTLE_TICKS else None

    def draw(self, canvas: Canvas) -> None:
        share = ease_out(self.age / _COUNT_UP_TICKS)
        draw_wall(canvas)
        self._draw_banner(canvas, share)
        self._draw_news(canvas)
        spilled = [
            _Row(partial(symbol, colour), colour.capitalize(), amount, TINTS[colour])
            for colour, amount in self._fight.report.spilled.most_common()
        ]
        _draw_rows(canvas, _DEALT, "Damage dealt", self._dealt(), points, share)
        _draw_rows(canvas, _TAKEN, "Damage taken", self._taken(), points, share)
        _draw_rows(canvas, _SPILLED, "Energy no item took", spilled, short, share)
        self.focus.draw(canvas)
        self._warmup.step(canvas, self.session.campaign, self._likely)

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
            _Row(picture, name, amount, colour)
            for name, amount in self._fight.report.taken.most_common()
            for picture, colour in [looks.get(name, (None, DANGER))]
        ]

    def _draw_banner(self, canvas: Canvas, share: float) -> None:
        fight, result, age = self._fight, self._game.result(), 0 if self.ctx.calm else self.age + 1
        area, number = FRect(canvas.bounds.x, LANE.y, canvas.bounds.w, LANE.h), fight.level.number
        vista.draw_vista(canvas, area, number, age, marching=fight.outcome == "won")
        vista.draw_shade(canvas, FRect(area.x, area.y, 1000 - area.x, area.h))
        canvas.fill(FRect(area.x, area.bottom, area.w, 1), HAIRLINE)
        mech = vista.mech(canvas, 1.0, age, marching=fight.outcome == "won")
        standing = actors.wreck(canvas.scale) if fight.outcome == "defeated" else mech
        canvas.stand(standing, 1040, vista.footing(area))
        canvas.label(f"Level {number:,} · {ZONE_NAMES[zone_of(number)]}", MARGIN, 40, SENTINEL)
        outcome, ink = figures.outcome_text(self._game.mode, result), outcome_colour(fight.outcome)
        x = MARGIN + canvas.text(outcome, MARGIN, 92, HUGE, ink, Face.DISPLAY) + 56
        canvas.centred(credit(canvas.length(36)), x, 98)
        earned = short(round(figures.number(result, "credits") * share))
        canvas.text(f"+{earned}", x + 26, 98, TITLE, GOLD, Face.DISPLAY)
        cells = {
            "Time": clock_text(fight.ticks, precise=False),
            "Kills": short(fight.report.kills),
            "Moves": short(fight.report.moves),
        }
        if not fight.level.has_boss:
            cells["Strip restarts"] = short(fight.report.restarts)
        for index, (label, value) in enumerate(cells.items()):
            canvas.label(label, MARGIN + index * 104, 154)
            canvas.text(value, MARGIN + index * 104, 180, LARGE, TEXT, Face.DISPLAY, room=96)

    def _draw_news(self, canvas: Canvas) -> None:
        canvas.card(_NEWS)
        canvas.label("News", _NEWS.x + 16, _NEWS.y + 22)
        y, width = _NEWS.y + 48, _NEWS.w - 68
        heights = [min(len(canvas.wrap(text, width)), 3) * BODY * LEADING for _, text in self._news]
        gap = min(20, (_NEWS.bottom - y - sum(heights)) / len(heights))
        for (icon, text), height in zip(self._news, heights, strict=True):
            canvas.icon(icon, _NEWS.x + 28, y + 12, 22, SENTINEL)
            canvas.paragraph(text, FRect(_NEWS.x + 52, y, width, 72), BODY, TEXT)
            y += height + gap


def _draw_rows(
    canvas: Canvas,
    area: FRect,
    title: str,
    rows: Sequence[_Row],
    show: Callable[[int], str],
    share: float,
) -> None:
    canvas.card(area)
    canvas.label(title, area.x + 16, area.y + 22)
    if not rows:
        canvas.text("None", *area.center, BODY, QUIET, align="centre")
    step = min(50, (area.h - 48) / max(len(rows), 1))
    for index, (picture, name, amount, colour) in enumerate(rows):
        y, size = area.y + 40 + (index + 0.5) * step, min(32, step - 10)
        if picture:
            canvas.centred(picture(canvas.length(size)), area.x + 32, y)
        else:
            canvas.icon("boss", area.x + 32, y, size, colour)
        canvas.text(name, area.x + 58, y - 7, BODY, TEXT, room=112)
        canvas.text(show(amount), area.right - 16, y - 7, BODY, TEXT, Face.STRONG, "right", 56)
        bar = FRect(area.x + 58, y + 7, area.w - 74, 6)
        draw_meter(canvas, bar, (share * amount / max(rows[0].amount, 1), colour))
