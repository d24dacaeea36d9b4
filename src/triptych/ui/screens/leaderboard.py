"""A top five, as the mode picker, the results and the records screen all show it."""

from collections.abc import Sequence

from pygame import FRect

from triptych.runs import figures
from triptych.runs.registry import GAMES
from triptych.store.records import BOARD_SIZE, RunRecord
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    GOLD,
    GROUND,
    HAIRLINE,
    LARGE,
    QUIET,
    RAISED,
    SMALL,
    STACK,
    TEXT,
    Colour,
    mix,
)

_MEDALS = (GOLD, (0xCF, 0xD6, 0xF0), (0xE0, 0x9A, 0x62))
HEADER = 48
_ONE_LINE = 400  # a narrower board gives each entry two


def when(entry: RunRecord, *, with_time: bool = False) -> str:
    """Word the date on which a run was played, or "Bot" for one with no date."""
    if not entry.dated:
        return "Bot"
    local = entry.played_at.astimezone()
    return f"{local.day} {local:%b}, {local:%H:%M}" if with_time else f"{local.day} {local:%b %Y}"


def describe(entry: RunRecord) -> str:
    """Say in a few words who played a run, or with which options, and whether it is practice."""
    return " · ".join(filter(None, (_players_or_options(entry), "Practice" * entry.is_practice)))


def _players_or_options(entry: RunRecord) -> str:
    if isinstance(players := entry.result.get("players"), list):
        return " v ".join(players[:2])
    return GAMES[entry.game].describe_run(entry.info, entry.options)


def speed(entry: RunRecord) -> str:
    """Word a run's pieces a second."""
    result = entry.result
    return figures.per_second(figures.number(result, "pieces"), figures.number(result, "ticks"))


def _detail(entry: RunRecord) -> str:
    if (ranking := entry.info.ranking) and ranking.breaks_ties:
        progress, ticks = (figures.number(entry.result, k) for k in (entry.info.progress, "ticks"))
        return f"{progress:,} in {figures.figure_text('ticks', ticks)}"
    return f"{speed(entry)} pieces/s"


def _draw_medal(canvas: Canvas, row: FRect, colour: Colour) -> tuple[FRect, Colour]:
    """Draw a disc at the row's left. Return its area, and an ink that can be read on it."""
    medal = FRect(row.x + 16, row.centery - 14, 28, 28)
    canvas.pill(medal, colour, 14, 1, mix(colour, GROUND, 0.25))
    return medal, GROUND if colour in _MEDALS else QUIET


def draw_rank(canvas: Canvas, row: FRect, rank: int) -> None:
    medal, ink = _draw_medal(
        canvas, row, _MEDALS[rank - 1] if 0 < rank <= len(_MEDALS) else HAIRLINE
    )
    canvas.text(str(rank), *medal.center, BODY, ink, Face.DISPLAY, "centre", 24)


def draw_place(canvas: Canvas, row: FRect, index: int, entry: RunRecord | None) -> None:
    """Draw a row's medal and its ranked figure, or a blank place if there is no `entry`."""
    honoured = entry and entry.info.ranking and index < len(_MEDALS)
    medal, ink = _draw_medal(
        canvas, row, _MEDALS[index] if honoured else HAIRLINE if entry else RAISED
    )
    if entry and not entry.info.ranking:  # these are the latest runs, in no order of merit
        canvas.icon(entry.mode, *medal.center, 16, ink)
    else:
        canvas.text(str(index + 1), *medal.center, BODY, ink, Face.DISPLAY, "centre")
    if entry:
        text = figures.headline(entry.info, entry.result)
        canvas.text(text, row.x + 60, row.centery, LARGE, TEXT, Face.DISPLAY, room=136)
    else:
        canvas.pill(FRect(row.x + 60, row.centery - 1, 64, 2), HAIRLINE, 1)


def draw_leaderboard(
    canvas: Canvas,
    area: FRect,
    title: str,
    entries: Sequence[RunRecord],
    mine: RunRecord | None = None,
) -> None:
    canvas.card(area)
    canvas.label("Top five", area.x + 24, area.y + 26)
    canvas.text(title, area.right - 24, area.y + 26, BODY, QUIET, align="right", room=area.w - 160)
    roomy = area.w >= _ONE_LINE
    height = (area.h - HEADER - 8) / BOARD_SIZE
    for index in range(BOARD_SIZE):
        row = FRect(area.x + 8, area.y + HEADER + index * height, area.w - 16, height)
        entry = entries[index] if index < len(entries) else None
        if entry and mine and entry.file == mine.file:
            canvas.pill(row.inflate(0, -4), mix(RAISED, STACK, 0.25), 8, 1, RAISED)
        draw_place(canvas, row if roomy or not entry else row.move(0, -10), index, entry)
        if entry:
            date = "This run" if mine and entry.file == mine.file else when(entry)
            if roomy:
                canvas.text(date, row.right - 16, row.centery, SMALL, QUIET, align="right")
                canvas.text(
                    _detail(entry), row.right - 112, row.centery, SMALL, QUIET, align="right"
                )
            else:
                text = f"{date} · {_detail(entry)}"
                canvas.text(text, row.x + 60, row.centery + 14, SMALL, QUIET, room=row.w - 68)
        elif index == 0 and roomy:
            text = "The first place is yours to take"
            canvas.text(text, row.right - 16, row.centery, BODY, QUIET, align="right")
