"""The table in which keys and buttons are rebound."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from triptych.core.ticks import SECOND
from triptych.store.controls import CONTEXTS, DEVICES, LIVE_TOGETHER, SEAT_PREFIXES, Action, Device
from triptych.store.settings import MAX_BINDINGS
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, DANGER, GROUND, HAIRLINE, LARGE, QUIET, RAISED, SMALL, TEXT
from triptych.ui.input.names import cap_text
from triptych.ui.input.signals import Signal
from triptych.ui.widgets import Reply, Widget

_CAPTURE_TICKS = 5 * SECOND
_ROW, _CELL, _FIRST_COLUMN, _BETWEEN_DEVICES = 36, 136, 296, 24


class _Column(NamedTuple):
    title: str
    device: Device
    actions: tuple[Action, ...]


def _columns(context: str) -> list[_Column]:
    """List a column for each device, or for each player where two share the keyboard."""
    actions = CONTEXTS[context]
    seats = [tuple(a for a in actions if a.key.startswith(prefix)) for prefix in SEAT_PREFIXES]
    if all(seats):
        return [_Column(f"Player {n}", "keyboard", own) for n, own in enumerate(seats, 1)]
    return [_Column(device, device, actions) for device in DEVICES]


def _named(action: Action) -> str:
    seats = (n for n, prefix in enumerate(SEAT_PREFIXES, 1) if action.key.startswith(prefix))
    return "".join(f"P{seat} " for seat in seats) + action.label


class BindingCell(Widget):
    """One of an action's slots for a key or button, which can be rebound or cleared."""

    def __init__(
        self, area: FRect, table: "BindingTable", action: Action, device: Device, slot: int
    ) -> None:
        about = "Each action can have three keys and three buttons, sticks or triggers."
        if action.key.startswith(SEAT_PREFIXES):
            about = "Each action can have three keys. A gamepad uses its Stack controls."
        super().__init__(area, about)
        self._table, self.action, self.device, self.slot = table, action, device, slot

    def act(self, action: str) -> Reply | None:
        if action == "confirm":
            return self._table.capture(self)
        return self._table.unbind(self) if action == "extra" else None

    def draw(self, canvas: Canvas) -> None:
        area, controls = self.area, self._table.shown(self.action, self.device)
        bound = self.slot < len(controls)
        canvas.pill(
            area, HAIRLINE if bound else GROUND, 7, 1 if bound else 0.5, RAISED if bound else None
        )
        self.draw_focus(canvas, area, 7)
        if bound:
            text = cap_text(self.device, controls[self.slot])
            canvas.text(text, *area.center, BODY, TEXT, Face.STRONG, "centre", area.w - 12)
        elif not controls and self.slot == 0 and self.action.defaults(self.device):
            canvas.text("Not bound", *area.center, SMALL, DANGER, align="centre")
        else:
            canvas.text("+", *area.center, BODY, QUIET if self.lit else HAIRLINE, align="centre")


class BindingTable:
    """The table of one context's actions and their controls, which it changes."""

    def __init__(self, ctx: Context, context: str, area: FRect) -> None:
        self._ctx, self._context, self._area = ctx, context, area
        self._actions, self._columns = CONTEXTS[context], _columns(context)
        self.waiting: BindingCell | None = None
        self._ticks_left = 0

    def cells(self) -> Iterator[BindingCell]:
        for column, (_, device, actions) in enumerate(self._columns):
            for row, action in enumerate(actions):
                for slot in range(MAX_BINDINGS):
                    corner = self._column(column) + slot * _CELL, self._row(row) - 15
                    yield BindingCell(FRect(corner, (_CELL - 8, 30)), self, action, device, slot)

    def controls(self, action: Action, device: Device) -> tuple[str, ...]:
        return self._ctx.settings.controls(self._context, device, action.key)

    def shown(self, action: Action, device: Device) -> tuple[str, ...]:
        return self._ctx.settings.shown_controls(self._context, device, action.key)

    @property
    def back_cancels(self) -> bool:
        """Whether Esc or B would cancel the wait, and not be bound like any other control."""
        cell, device = self.waiting, self._ctx.devices.last_used
        if cell is None or cell.device != device:
            return True
        return device == "keyboard" and "escape" not in cell.action.keyboard

    def capture(self, cell: BindingCell) -> Reply:
        """Wait a few seconds for a press to bind to `cell`."""
        self.waiting, self._ticks_left = cell, _CAPTURE_TICKS
        return Reply.CONFIRMED

    def on_signal(self, signal: Signal) -> Reply | None:
        """Bind a press to the waiting cell. Esc, or a press on the other device, cancels."""
        cell = self.waiting
        if cell is None or not signal.down:
            return None
        self.waiting = None
        escapes = signal.control == "escape" and "escape" not in cell.action.keyboard
        if signal.device != cell.device or escapes:
            return Reply.WENT_BACK
        return self._bind(cell, signal.control)

    def unbind(self, cell: BindingCell) -> Reply:
        controls = self.controls(cell.action, cell.device)
        kept = controls[: cell.slot] + controls[cell.slot + 1 :]
        if kept == controls or not self._may_have(cell.action, cell.device, kept):
            return Reply.REFUSED
        self._put(cell.action, cell.device, kept)
        return Reply.CHANGED

    def reset(self) -> Reply:
        self._ctx.notices.show("This page is back to its defaults.")
        for _, device, actions in self._columns:
            for action in actions:
                self._ctx.settings.reset(self._context, device, action)
        return Reply.CONFIRMED

    def update(self) -> None:
        self._ticks_left -= 1
        if self._ticks_left == 0:
            self.waiting = None

    def draw(self, canvas: Canvas) -> None:
        canvas.card(self._area)
        for column, (title, device, _) in enumerate(self._columns):
            x, y = self._column(column), self._area.y + 24
            canvas.icon(device, x + 10, y, 20, QUIET)
            canvas.label(title, x + 30, y)
        for row, action in enumerate(self._columns[0].actions):
            room = _FIRST_COLUMN - 40
            canvas.text(
                action.label, self._area.x + 24, self._row(row), face=Face.STRONG, room=room
            )

    def draw_prompt(self, canvas: Canvas) -> None:
        if (cell := self.waiting) is None:
            return
        box = FRect(400, 264, 480, 176)
        canvas.fill(canvas.bounds, GROUND, 0.7)
        canvas.glow(box, cell.accent, 24, 0.4)
        canvas.pill(box, RAISED, 12)
        canvas.outline(box, cell.accent, 12, 2)
        ask = (
            "Press a key for" if cell.device == "keyboard" else "Press a button or move a stick for"
        )
        canvas.text(ask, box.centerx, box.y + 40, BODY, QUIET, align="centre")
        canvas.text(
            _named(cell.action), box.centerx, box.y + 80, LARGE, TEXT, Face.LABEL, "centre", 432
        )
        canvas.text("or wait to cancel", box.centerx, box.y + 148, SMALL, QUIET, align="centre")
        left = max(416 * self._ticks_left / _CAPTURE_TICKS, 4)
        canvas.pill(FRect(box.centerx - left / 2, box.y + 120, left, 4), cell.accent, 2)

    def _bind(self, cell: BindingCell, control: str) -> Reply:
        device, controls = cell.device, self.controls(cell.action, cell.device)
        replaced = controls[cell.slot : cell.slot + 1]
        if control in controls:
            return Reply.CHANGED
        for other in self._actions:
            if control in (theirs := self.controls(other, device)):
                left = tuple(name for name in theirs if name != control) or replaced
                if not self._may_have(other, device, left):
                    return Reply.REFUSED
                self._put(other, device, left)
                now = ", ".join(cap_text(device, name) for name in left) or "not bound"
                self._ctx.notices.show(f"{_named(other)} is now {now}.")
        if other_page := LIVE_TOGETHER.get(self._context):
            taken = self._ctx.settings.action(other_page, device, control)
            for other in (a for a in CONTEXTS[other_page] if a.key == taken):
                text = f"In Training, {cap_text(device, control)} is also {other.label}"
                self._ctx.decline(f"{text}. Only one of the two will work.")
        self._put(
            cell.action, device, (*controls[: cell.slot], control, *controls[cell.slot + 1 :])
        )
        return Reply.CHANGED

    def _may_have(self, action: Action, device: Device, controls: tuple[str, ...]) -> bool:
        """Whether an action may be left with these controls. If not, a notice says why.

        A menu action keeps at least one, or the player could lock themselves out.
        """
        if controls or self._context != "menu" or not action.defaults(device):
            return True
        self._ctx.notices.show(f"Menus need a control for {action.label}.")
        return False

    def _put(self, action: Action, device: Device, controls: tuple[str, ...]) -> None:
        self._ctx.settings.bind(self._context, device, action.key, controls)

    def _column(self, index: int) -> float:
        width = MAX_BINDINGS * _CELL + _BETWEEN_DEVICES
        return self._area.x + _FIRST_COLUMN + index * width

    def _row(self, row: int) -> float:
        return self._area.y + 64 + row * _ROW
