"""The lobby's first page: the ways into a room."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from triptych.online import wire
from triptych.online.invitation import read_code, split_invitation
from triptych.online.kinds import BATTLE, kind_of
from triptych.online.terms import Terms
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import GOOD, LARGE, PANEL, QUIET, RAISED, TEXT, mix
from triptych.ui.online.door import problem_with
from triptych.ui.online.hub.page import LEFT, RIGHT, Page, fill
from triptych.ui.online.new_room import NewRoomScreen
from triptych.ui.online.pictures import draw_picture
from triptych.ui.online.pieces import ROW, draw_card, draw_empty, draw_entry, emblem, list_area
from triptych.ui.online.session import OnlineSession
from triptych.ui.widgets import Button, ConfirmButton, ListView, Reply, Widget
from triptych.ui.widgets.text_field import TextField


def names_in(room: wire.RoomInfo) -> str:
    return " v ".join(person.name for person in room.seats if person)


def about(room: wire.RoomInfo) -> str:
    return " · ".join(
        (kind_of(room.terms).title(room.terms), *kind_of(room.terms).details(room.terms))
    )


class _QuickMatch(Button):
    def __init__(
        self, area: FRect, label: str, mode: str, ask: Callable[[wire.Quick], Reply]
    ) -> None:
        super().__init__(area, label, partial(ask, wire.Quick(mode)), accent=emblem(Terms(mode))[1])
        self._mode = mode

    def draw(self, canvas: Canvas) -> None:
        area = self.area
        canvas.glow(area, self.accent, 16, 0.5 * self.lit)
        canvas.pill(area, mix(RAISED, self.accent, 0.12 + 0.16 * round(self.lit)), 12, 1, PANEL)
        canvas.outline(area, self.accent, 12, 2, 0.35 + 0.65 * self.lit)
        draw_picture(canvas, self._mode, area.centerx, area.y + 68)
        canvas.text(self.label, area.centerx, area.bottom - 26, LARGE, TEXT, Face.DISPLAY, "centre")


class PlayPage(Page):
    title = "Play"

    def __init__(self, ctx: Context, session: OnlineSession) -> None:
        super().__init__(ctx, session)
        ask, x, wide = ctx.flow.online.ask, LEFT.x + 24, LEFT.w - 48
        half = FRect(x, LEFT.y + 52, wide / 2 - 8, 172)
        code = TextField(
            FRect(half.right + 16, LEFT.y + 276, half.w, 56), str, self._join, 200,
            lambda text: text and problem_with(read_code, _code_in(text)),
        )  # fmt: skip
        code.label, code.example, code.case = "Room code", "Their room's code", str.upper
        area = FRect(x, LEFT.bottom - 80, wide, 56)
        leave = Button(area, "Disconnect", ctx.flow.online.disconnect, "quit")
        if session.reach:
            question = "Stop the server for everyone?"
            leave = ConfirmButton(
                area, "Stop hosting", question, ctx.flow.online.disconnect, "quit"
            )
        self.rooms = ListView[wire.RoomInfo](
            list_area(RIGHT), ROW, [], self._draw_room, self._enter
        )
        self.widgets = [
            _QuickMatch(half, "Quick battle", BATTLE.id, ask),
            _QuickMatch(half.move(half.w + 16, 0), "Quick duel", "classic", ask),
            Button(FRect(x, LEFT.y + 276, half.w, 56), "New room", self._new_room, "plus"),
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

    def _new_room(self) -> None:
        self.ctx.nav.open(NewRoomScreen(self.ctx, self.session))

    def _join(self, text: str) -> None:
        if text:
            self.ctx.flow.online.ask(wire.Join(read_code(_code_in(text))))

    def _enter(self, room: wire.RoomInfo) -> Reply:
        return self.ctx.flow.online.ask(wire.Join(room.code, watch=self._way_in(room) == "Watch"))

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
