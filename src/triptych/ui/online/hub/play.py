"""The lobby's first page: the ways into a room."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from triptych.online import protocol as wire
from triptych.online.invitation import read_code, split_invitation
from triptych.online.terms import BATTLE
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import DUEL, GOOD, QUIET
from triptych.ui.online.door import problem_with
from triptych.ui.online.hub.page import LEFT, RIGHT, Page, fill
from triptych.ui.online.new_room import NewRoomScreen
from triptych.ui.online.pieces import ROW, draw_card, draw_empty, draw_entry, emblem, list_area
from triptych.ui.online.session import Session
from triptych.ui.widgets import Button, ListView, Reply, Twice, Widget
from triptych.ui.widgets.text_field import TextField

if TYPE_CHECKING:
    from triptych.ui.app import App


def names_in(room: wire.RoomInfo) -> str:
    return " v ".join(person.name for person in room.seats if person)


def about(room: wire.RoomInfo) -> str:
    return " · ".join((room.terms.title, *room.terms.details()))


class PlayPage(Page):
    title = "Play"

    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app, session)
        ask, x, wide = app.flow.online.ask, LEFT.x + 24, LEFT.w - 48
        half = FRect(x, LEFT.y + 52, wide / 2 - 8, 72)
        code = TextField(
            FRect(x, LEFT.y + 292, wide, 56), str, self._join, 200,
            lambda text: text and problem_with(read_code, _code_in(text)),
        )  # fmt: skip
        code.label, code.example = "Room code", "Type or paste a code"
        area = FRect(x, LEFT.bottom - 80, wide, 56)
        leave = Button(area, "Disconnect", app.flow.online.disconnect, "quit")
        if session.reach:
            question = "Stop the server for everyone?"
            leave = Twice(area, "Stop hosting", question, app.flow.online.disconnect, "quit")
        self.rooms = ListView[wire.RoomInfo](list_area(RIGHT), ROW, [], _draw_room, self._enter)
        self.widgets = [
            Button(half, "Quick battle", partial(ask, wire.Quick(BATTLE)), "battle", primary=True),
            Button(half.move(half.w + 16, 0), "Quick duel", partial(ask, wire.Quick("classic")),
                   "duel_classic", primary=True, accent=DUEL),
            Button(FRect(x, LEFT.y + 184, wide, 56), "New room", self._new_room, "plus"),
            code, leave, self.rooms,
        ]  # fmt: skip

    def show(self, overview: wire.Overview) -> None:
        fill(self.rooms, overview.rooms)

    def draw(self, canvas: Canvas) -> None:
        draw_card(canvas, LEFT, "Against whoever comes")
        canvas.label("Against a friend", LEFT.x + 24, LEFT.y + 160)
        canvas.label("Join their room", LEFT.x + 24, LEFT.y + 272)
        draw_card(canvas, RIGHT, "Listed rooms")
        if not self.rooms.items:
            words = "Quick matches and listed rooms show here, to join or to watch."
            draw_empty(canvas, RIGHT, "players", words)

    def use(self, widget: Widget | None) -> str:
        if widget is self.rooms and (room := self.rooms.selected):
            return _way_in(room)
        return "Type a code" if isinstance(widget, TextField) else "Select"

    def _new_room(self) -> None:
        self.app.open(NewRoomScreen(self.app, self.session))

    def _join(self, text: str) -> None:
        if text:
            self.app.flow.online.ask(wire.Join(read_code(_code_in(text))))

    def _enter(self, room: wire.RoomInfo) -> Reply:
        return self.app.flow.online.ask(wire.Join(room.code, watch=_way_in(room) == "Watch"))


def _code_in(text: str) -> str:
    return split_invitation(text)[1] or text


def _way_in(room: wire.RoomInfo) -> str:
    return "Join" if None in room.seats and room.phase != "playing" else "Watch"


def _draw_room(canvas: Canvas, row: FRect, index: int, room: wire.RoomInfo) -> None:
    way = _way_in(room)
    lines, ink = (names_in(room), about(room)), GOOD if way == "Join" else QUIET
    draw_entry(canvas, row, emblem(room.terms), lines, way, ink)
