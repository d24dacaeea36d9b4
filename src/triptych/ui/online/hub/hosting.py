"""The host's page: the question packs, stakes, and who may play."""

from pygame import FRect

from triptych.core.options import SWITCH, Option, Value
from triptych.online import wire
from triptych.trivia.pool import BUILTIN
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import DANGER, QUIET, SMALL, STACK
from triptych.ui.online.hub.page import LEFT, RIGHT, Page, fill
from triptych.ui.online.pieces import ROW, draw_card, draw_entry, list_area
from triptych.ui.online.routes import OnlineRoutes
from triptych.ui.online.session import OnlineSession
from triptych.ui.widgets import ListView, OptionRow, Reply, SecondPress, Widget
from triptych.ui.widgets.tick_list import Choice, TickList

_PACKS = FRect(LEFT.topleft, (LEFT.w, LEFT.h - 88))
_SWITCH = FRect(LEFT.x, LEFT.bottom - 72, LEFT.w, 72)
_STAKES = Option("stakes", "Staked duels", SWITCH, True, "")


class HostingPage(Page):
    """The lobby's page for the host alone, which sets packs and stakes and removes players."""

    title = "Host"

    def __init__(self, ctx: Context, online: OnlineRoutes, session: OnlineSession) -> None:
        super().__init__(ctx, online, session)
        self._chosen: list[str] = []
        self._stakes = True
        self._shown: wire.Overview | None = None
        self._removing = SecondPress()  # about a member's key
        self.packs = TickList(_PACKS, "Question packs", "", self._tick)
        self.members = ListView[wire.Member](
            list_area(RIGHT), ROW, [], self._draw_member, self._turn
        )
        stakes = OptionRow(_SWITCH.inflate(-16, -16), _STAKES, lambda: self._stakes, self._allow)
        self.widgets = [*self.packs.widgets, stakes, self.members]

    def show(self, overview: wire.Overview) -> None:
        member = self.members.selected
        self._removing.update(member.person.key if member and self.members.lit else None)
        if overview is self._shown or overview.hosting is None:
            return
        self._shown, self._chosen, self._stakes = overview, overview.packs, overview.stakes
        self.packs.show([
            Choice("Built-in" if name == BUILTIN else name, (name,), size, name in overview.packs)
            for name, size in overview.hosting.packs.items()
        ])  # fmt: skip
        fill(self.members, sorted(overview.hosting.members, key=lambda m: m.person.name.casefold()))

    def draw(self, canvas: Canvas) -> None:
        self.packs.draw(canvas)
        canvas.card(_SWITCH)
        draw_card(canvas, RIGHT, "Players")
        if self._removing.about:
            words = "They lose their matches; staked ones only as their clocks run out."
            canvas.text(words, RIGHT.right - 24, RIGHT.y + 28, SMALL, DANGER, align="right")

    def use(self, widget: Widget | None) -> str:
        if widget is self.members and (member := self.members.selected):
            return "Let back in" if member.removed else "Remove"
        return "Tick" if widget is self.packs.list else "Select"

    def _tick(self, names: list[str], on: bool) -> None:
        known = [choice.keys[0] for choice in self.packs.list.items]
        chosen = [name for name in known if (on if name in names else name in self._chosen)]
        if not chosen:
            self.ctx.decline("Duels need at least one pack.")
            return
        self._chosen = chosen
        self.online.ask(wire.Configure(chosen, self._stakes))

    def _allow(self, stakes: Value) -> None:
        self._stakes = bool(stakes)
        self.online.ask(wire.Configure(self._chosen, self._stakes))

    def _turn(self, member: wire.Member) -> Reply:
        key = member.person.key
        if member.person.name == self.session.name:
            return Reply.REFUSED
        if not member.removed and (objection := self._removing.objection(key)) is not None:
            return objection
        return self.online.ask(wire.Remove(key, not member.removed))

    def _draw_member(self, canvas: Canvas, row: FRect, index: int, member: wire.Member) -> None:
        person = member.person
        tag, ink = ("Removed", DANGER) if member.removed else ("Remove", QUIET)
        if person.name == self.session.name:
            tag, ink = "You", STACK
        elif person.key == self._removing.about:
            tag, ink = "Really remove?", DANGER
        draw_entry(canvas, row, person.name, (person.name, f"{person.key[:20]}…"), tag, ink)
