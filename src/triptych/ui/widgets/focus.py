"""Which widget has the focus, and how it moves."""

from collections.abc import Iterable

from pygame import FRect

from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import Colour
from triptych.ui.input.signals import Pointer
from triptych.ui.widgets.base import Reply, Widget

HEADINGS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_BACKWARDS = {"left": "right", "right": "left", "up": "down", "down": "up"}


class Focus:
    """A screen's widgets, and the one that has the focus. It passes input on to them."""

    def __init__(
        self,
        widgets: Iterable[Widget] = (),
        current: Widget | None = None,
        *,
        accent: Colour | None = None,
    ) -> None:
        """Focus `current`, or the first widget that takes keys, and give them all any `accent`."""
        self.widgets = list(widgets)
        for widget in self.widgets:
            widget.accent = accent or widget.accent
        self.current = current or next((w for w in self.widgets if w.takes_keys), None)
        self._came_from: tuple[str, Widget] | None = None  # so that turning round retraces a step
        self._dragging: Widget | None = None

    @property
    def help(self) -> str:
        """The focused widget's help, if it has any."""
        return self.current.help if self.current else ""

    def act(self, action: str) -> Reply | None:
        """Give an action to the focused widget. A direction that it ignores moves the focus."""
        if self.current is None:
            return None
        if (reply := self.current.act(action)) is not None:
            return reply
        if action in HEADINGS and (neighbour := self._neighbour(self.current, action)):
            self._came_from = _BACKWARDS[action], self.current
            self.current = neighbour
            return Reply.MOVED
        return None

    def point(self, pointer: Pointer) -> Reply | None:
        """Focus the widget under the mouse, and give it the mouse's action.

        A drag or a release goes to the widget on which the press began.
        """
        if pointer.kind in ("drag", "release"):
            dragged = self._dragging
            self._dragging = dragged if pointer.kind == "drag" else None
            return dragged.point(pointer) if dragged else None
        under = next((w for w in self.widgets if w.area.collidepoint(pointer.at)), None)
        if under is None:
            return None
        moved = under is not self.current
        self.current, self._came_from = under, None
        if pointer.kind == "press":
            self._dragging = under
        return under.point(pointer) or (Reply.MOVED if moved else None)

    def forget_path(self) -> None:
        """Forget where the focus came from, so turning round cannot reach a removed widget."""
        self._came_from = None

    def update(self) -> None:
        for widget in self.widgets:
            widget.update(widget is self.current)

    def draw(self, canvas: Canvas) -> None:
        for widget in sorted(self.widgets, key=lambda widget: widget is self.current):
            widget.draw(canvas)

    def _neighbour(self, start: Widget, action: str) -> Widget | None:
        if self._came_from and self._came_from[0] == action and self._came_from[1] is not start:
            return self._came_from[1]
        others = [w for w in self.widgets if w.takes_keys and w is not start]
        for area in (start.area, _wrapped(start.area, action)):
            costs = {w: cost for w in others if (cost := _cost(area, w.area, action)) is not None}
            if costs:
                return min(costs, key=costs.__getitem__)
        return None


def _wrapped(area: FRect, action: str) -> FRect:
    """Move an area beyond the far side of the screen, so that a search from it wraps round."""
    dx, dy = HEADINGS[action]
    return area.move(-dx * 2000, -dy * 2000)


def _cost(start: FRect, end: FRect, action: str) -> float | None:
    """Return how far `end` is from `start` in a direction, or None if it is not that way."""
    dx, dy = HEADINGS[action]
    across_x = max(end.left - start.right, start.left - end.right)
    across_y = max(end.top - start.bottom, start.top - end.bottom)
    along, across = (across_x, across_y) if dx else (across_y, across_x)
    ahead = (end.centerx - start.centerx) * dx + (end.centery - start.centery) * dy
    if ahead <= 0 or along < -1 or (dx and across >= 0):  # sideways moves stay in their row
        return None
    return along + 4 * max(across, 0) + abs(end.left - start.left) / 20
