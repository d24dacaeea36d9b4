"""The lobby's first page: the ways into a room."""

from functools import partial

from pygame import FRect

from triptych.online import wire
from triptych.online.invitation import read_code, split_invitation
from triptych.online.kinds import kind_of
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import GOOD, LARGE, PANEL, QUIET, RAISED, TEXT, mix
from triptych.ui.online.door import problem_with
from triptych.ui.online.hub.page import LEFT, RIGHT, Page, fill
from triptych.ui.online.kinds import STYLES, RoomStyle, draw_picture, emblem
from triptych.ui.online.pieces import ROW, draw_card, draw_empty, draw_entry, list_area
from triptych.ui.online.routes import OnlineRoutes
from triptych.ui.online.session import OnlineSession
from triptych.ui.widgets import Button, ConfirmButton, ListView, Reply, Widget
from triptych.ui.widgets.text_field import TextField


def names_in(room: wire.RoomInfo) -> str:
    return " v ".join(person.name for person in room.seats if person)


def about(room: wire.RoomInfo) -> str:
    kind = kind_of(room.terms)
    return " · ".join((kind.title(room.terms), *kind.details(room.terms)))


class _QuickMatch(Button):
    def __init__(self, area: FRect, style: RoomStyle, online: OnlineRoutes) -> None:
        ask = partial(online.ask, wire.Quick(style.quick_mode))
        super().__init__(area, f"Quick {style.kind.id}", ask, accent=style.accent)
        self._mode = style.quick_mode

    def draw(self, canvas: Canvas) -> None:
        area = self.area
        canvas.glow(area, self.accent, 16, 0.5 * self.lit)
        canvas.pill(area, mix(RAISED, self.accent, 0.12 + 0.16 * round(self.lit)), 12, 1, PANEL)
        canvas.outline(area, self.accent, 12, 2, 0.35 + 0.65 * self.lit)
        draw_picture(canvas, self._mode, area.centerx, area.y + 68)
        canvas.text(self.label, area.centerx, area.bottom - 26, LARGE, TEXT, Face.DISPLAY, "centre")


class PlayPage(Page):
    """The lobby's page of quick matches, new rooms, room codes and listed rooms."""

    title = "Play"

    def __init__(self, ctx: Context, online: OnlineRoutes, session: OnlineSession) -> None:
        super().__init__(ctx, online, session)
        x, wide = LEFT.x + 24, LEFT.w - 48
        half = FRect(x, LEFT.y + 52, wide / 2 - 8, 172)
        step = (wide + 16) / len(STYLES)
        quick, new_room = (
            FRect(half.topleft, (step - 16, half.h)),
            partial(online.new_room, session),
        )
        code = TextField(
            FRect(half.right + 16, LEFT.y + 276, half.w, 56), str, self._join, 200,
            lambda text: text and problem_with(read_code, _code_in(text)),
        )  # fmt: skip
        code.label, code.example, code.case = "Room code", "Their room's code", str.upper
        area = FRect(x, LEFT.bottom - 80, wide, 56)
        leave = Button(area, "Disconnect", online.disconnect, "quit")
        if session.reach:
            question = "Stop the server for everyone?"
            leave = ConfirmButton(area, "Stop hosting", question, online.disconnect, "quit")
        self.rooms = ListView[wire.RoomInfo](
            list_area(RIGHT), ROW, [], self._draw_room, self._enter
        )
        self.widgets = [
            *(_QuickMatch(quick.move(step * i, 0), each, online) for i, each in enumerate(STYLES)),
            Button(FRect(x, LEFT.y + 276, half.w, 56), "New room", new_room, "plus"),
            code, leave, self.rooms,
        ]  # fmt: skip

    def show(self, overview: wire.Overview) -> None:
        fill(self.rooms, overview.rooms)

    def draw(self, canvas: Canvas) -> None:
        draw_card(canvas, LEFT, "Against whoever comes")
        canvas.label("Against a friend", LEFT.x + 24, LEFT.y + 256)
        draw_card(canvas, RIGHT, "Listed rooms")
        if not self.rooms.items:
            words = "Quick matches and listed rooms show here, to join or to watch."
            draw_empty(canvas, RIGHT, "players", words)

    def use(self, widget: Widget | None) -> str:
        if widget is self.rooms and (room := self.rooms.selected):
            return self._way_in(room)
        return "Type a code" if isinstance(widget, TextField) else "Select"

    def _join(self, text: str) -> None:
        if text:
            self.online.ask(wire.Join(read_code(_code_in(text))))

    def _enter(self, room: wire.RoomInfo) -> Reply:
        return self.online.ask(wire.Join(room.code, watch=self._way_in(room) == "Watch"))

    def _way_in(self, room: wire.RoomInfo) -> str:
        if any(person and person.name == self.session.name for person in room.seats):
            return "Go back"
        return "Join" if None in room.seats and room.phase != "playing" else "Watch"

    def _draw_room(self, canvas: Canvas, row: FRect, index: int, room: wire.RoomInfo) -> None:
        way = self._way_in(room)
        lines, ink = (names_in(room), about(room)), QUIET if way == "Watch" else GOOD
        draw_entry(canvas, row, emblem(room.terms), lines, way, ink, room.questions)


def _code_in(text: str) -> str:
    return split_invitation(text)[1] or text
