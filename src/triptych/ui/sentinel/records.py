"""Sentinel's page of Records: each campaign's totals, the highest levels won, and the climb."""

from collections.abc import Callable, Iterable

from pygame import FRect

from triptych.core.ticks import clock_text
from triptych.runs.figures import number
from triptych.sentinel import Campaign
from triptych.sentinel.modes import CAMPAIGN, GAME
from triptych.sentinel.units import short
from triptych.store.campaigns import SLOTS, Slot
from triptych.store.records import BOARD_SIZE, RunRecord
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, HAIRLINE, LARGE, MARGIN, QUIET, SENTINEL, TEXT
from triptych.ui.footer import Hint
from triptych.ui.screen import draw_heading
from triptych.ui.screens.leaderboard import draw_rank, when
from triptych.ui.screens.records.page import RecordsPage
from triptych.ui.screens.records.progress import Progress
from triptych.ui.screens.records.table import LIST, ROW, TABLE, draw_cells, draw_table
from triptych.ui.sentinel.base.parts import time_played
from triptych.ui.widgets import Button, ListView

_SLOTS = FRect(MARGIN, 96, 1152, 192)
_PROGRESS = FRect(760, TABLE.y, 456, 288)
_PLAY = FRect(760, 608, 456, 56)
_GAP = 16


def _won_in(campaign: Campaign, fight: RunRecord) -> bool:
    """Whether a fight was won on a level that this campaign has passed."""
    passed = fight.seed == campaign.seed and number(fight.result, "level") < campaign.frontier
    return passed and fight.result.get("outcome") == "won"


def _highest(wins: Iterable[RunRecord]) -> list[RunRecord]:
    """Pick the quickest win at each of the highest levels. On a tie, the earlier one stands."""
    best: dict[int, RunRecord] = {}
    for win in sorted(wins, key=lambda win: number(win.result, "ticks")):
        best.setdefault(number(win.result, "level"), win)
    return [best[level] for level in sorted(best, reverse=True)[:BOARD_SIZE]]


class SentinelRecords(RecordsPage):
    """The page of Records that shows each campaign's totals and the highest levels won."""

    accent = SENTINEL

    def __init__(self, ctx: Context, play: Callable[[], None]) -> None:
        super().__init__(ctx, GAME)
        self.list: ListView[RunRecord] = ListView(LIST, ROW, [], self._draw_row, ctx.routes.watch)
        self._play = Button(_PLAY, "Play Sentinel", play, "play")

    def enter(self) -> None:
        ctx = self.ctx
        self.slots = [ctx.campaigns.load(slot) for slot in range(SLOTS)]
        campaigns = [slot.campaign for slot in self.slots if slot.campaign]
        fights = ctx.records.history(GAME, CAMPAIGN.id, {})
        wins = [fight for fight in fights if any(_won_in(each, fight) for each in campaigns)]
        self.list.show(_highest(wins))
        self.list.takes_keys = bool(wins)
        self.progress = Progress(CAMPAIGN, wins, noun="win", colour=SENTINEL, as_rate=False)
        self.arrange([self.list, self._play])

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Records", "Sentinel")
        step = (_SLOTS.w + _GAP) / SLOTS
        for index, slot in enumerate(self.slots):
            card = FRect(_SLOTS.x + index * step, _SLOTS.y, step - _GAP, _SLOTS.h)
            _draw_slot(canvas, card, index, slot)
        titles = "Highest won", "Time", "Kills", "Credits", "Played"
        draw_table(canvas, titles, len(self.list.items), "No wins here yet.")
        self.progress.draw(canvas, _PROGRESS)
        self.focus.draw(canvas)

    def page_hints(self) -> list[Hint]:
        use = "Watch" if self.focus.current is self.list else "Play"
        return [Hint("left right up down", "Choose"), Hint("confirm", use)]

    def _draw_row(self, canvas: Canvas, row: FRect, index: int, entry: RunRecord) -> None:
        level, ticks, kills, credits = (
            number(entry.result, key) for key in ("level", "ticks", "kills", "credits")
        )
        draw_rank(canvas, row, index + 1)
        canvas.text(
            f"Level {level:,}", row.x + 60, row.centery, LARGE, TEXT, Face.DISPLAY, room=136
        )
        draw_cells(canvas, row, (clock_text(ticks), short(kills), short(credits), when(entry)))


def _draw_slot(canvas: Canvas, card: FRect, index: int, slot: Slot) -> None:
    canvas.card(card)
    inner = card.inflate(-48, 0)
    practice = slot.campaign is not None and slot.campaign.practice is True
    canvas.label(f"Slot {index + 1}" + " · Practice" * practice, inner.x, card.y + 30)
    if (campaign := slot.campaign) is None:
        text = "This campaign cannot be opened." if slot.trouble else "No campaign yet."
        canvas.text(text, card.centerx, card.centery + 8, BODY, QUIET, align="centre", room=inner.w)
        return
    level, totals = f"Level {campaign.frontier:,}", campaign.totals
    room = 152 if practice else 224
    canvas.text(level, inner.right, card.y + 30, LARGE, SENTINEL, Face.DISPLAY, "right", room)
    canvas.fill(FRect(inner.x, card.y + 56, inner.w, 1), HAIRLINE)
    cells = {
        "Fights": short(totals.fights),
        "Defeats": short(totals.deaths),
        "Kills": short(totals.kills),
        "Missions": short(totals.missions),
        "Earned": short(totals.credits),
        "Time": time_played(totals.ticks),
    }
    for place, (label, value) in enumerate(cells.items()):
        x, y = card.centerx + (place % 3 - 1) * 112, card.y + 80 + place // 3 * 60
        canvas.label(label, x, y, align="centre")
        canvas.text(value, x, y + 24, BODY, TEXT, Face.DISPLAY, "centre", 104)
