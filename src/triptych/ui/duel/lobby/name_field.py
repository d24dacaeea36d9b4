"""A side's name: typed, or chosen by stepping through those that are known."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from triptych.core.names import LONGEST_NAME
from triptych.duel.setup import NAMES
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import LARGE, QUIET, SMALL, mix
from triptych.ui.duel.lobby.draft import Draft
from triptych.ui.input.signals import Pointer
from triptych.ui.widgets import Reply
from triptych.ui.widgets.base import STEPS
from triptych.ui.widgets.text_field import TextField

TEAMS = ("Night Owls", "Red Foxes", "Blue Whales", "Bright Sparks", "Wild Guesses", "Home Team")
_ARROW = 36  # the width of each, at the right


class NameField(TextField):
    """A text field for one side's name, with arrows that step through known names."""

    def __init__(self, area: FRect, draft: Draft, seat: int, used: Iterable[str]) -> None:
        super().__init__(
            area,
            lambda: draft.lobby.names[seat],
            partial(draft.rename, seat),
            LONGEST_NAME,
            partial(draft.name_problem, seat),
            "A player or a team. Type a name, or step through those used before.",
        )
        self.label = ("First player", "Second player")[seat]
        self._known = {name.casefold(): name for name in (*used, *TEAMS, *NAMES)}

    @property
    def line(self) -> FRect:
        line = super().line
        return FRect(line.topleft, (line.w - 2 * _ARROW + 8, line.h))

    def step(self, way: int) -> Reply:
        current = self._get()
        self._known[current.casefold()] = current  # a name just typed can be stepped back to
        names = [name for name in self._known.values() if not self._check(name)]
        self._put(names[(names.index(current) + way) % len(names)])
        return Reply.CHANGED

    def act(self, action: str) -> Reply | None:
        return self.step(STEPS[action]) if action in ("left", "right") else super().act(action)

    def point(self, pointer: Pointer) -> Reply | None:
        from_right = self.area.right - pointer.at[0]
        if pointer.kind == "press" and from_right < 2 * _ARROW:
            return self.step(1 if from_right < _ARROW else -1)
        return super().point(pointer)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        right, y = self.area.right, self.area.centery
        if self.editing:
            count = f"{len(self.typed)}/{self.longest}"
            canvas.text(count, right - 16, y, SMALL, QUIET, align="right")
            return
        ink = mix(QUIET, self.accent, round(self.lit))
        for arrow, x in (("‹", right - 1.5 * _ARROW), ("›", right - 0.6 * _ARROW)):
            canvas.text(arrow, x, y - 2, LARGE + 4, ink, Face.STRONG, "centre")
