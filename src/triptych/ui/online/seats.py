"""The people in a room that has any number of seats."""

from pygame import FRect

from triptych.online import wire
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fitting import draw_name
from triptych.ui.draw.theme import BODY, GOOD, MARGIN, QUIET, TEXT
from triptych.ui.online.pictures import draw_avatar

SEATS = FRect(MARGIN, 288, 1152, 240)
_COLUMNS, _ROWS = 6, 5
_CELL = FRect(SEATS.x + 12, SEATS.y + 44, (SEATS.w - 24) / _COLUMNS, (SEATS.h - 50) / _ROWS)


def draw_seat_list(canvas: Canvas, place: wire.InRoom) -> None:
    """List those who have a seat, the player first, and count any that there is no room for."""
    seated = [(seat, person.name) for seat, person in enumerate(place.room.seats) if person]
    seated.sort(key=lambda each: each[0] != place.seat)
    canvas.card(SEATS)
    count = f"{len(seated):,} of {len(place.room.seats):,} seats · {sum(place.ready):,} ready"
    canvas.label(count, SEATS.x + 24, SEATS.y + 24)
    if (more := len(seated) - _COLUMNS * _ROWS) > 0:
        canvas.text(
            f"and {more:,} more", SEATS.right - 24, SEATS.y + 24, BODY, QUIET, align="right"
        )
    for index, (seat, name) in enumerate(seated[: _COLUMNS * _ROWS]):
        cell = _CELL.move(index % _COLUMNS * _CELL.w, index // _COLUMNS * _CELL.h)
        draw_avatar(canvas, name, cell.x + 26, cell.centery, 28)
        ink = GOOD if place.ready[seat] else TEXT if place.present[seat] else QUIET
        draw_name(canvas, name, FRect(cell.x + 48, cell.y, cell.w - 72, cell.h), ink)
        if place.ready[seat]:
            canvas.icon("check", cell.right - 12, cell.centery, 16, GOOD)
