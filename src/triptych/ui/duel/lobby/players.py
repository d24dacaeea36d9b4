"""The lobby's left card: who plays, under what names, and who starts."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from triptych.core.options import Option, Value
from triptych.duel.levels import LEVELS
from triptych.duel.marks import MARKS
from triptych.duel.modes import LEVEL
from triptych.duel.setup import COMPUTER
from triptych.store.duel_standings import MatchSummary, head_to_head, names_used
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fitting import shortened
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, LARGE, MARGIN, QUIET, TEXT
from triptych.ui.duel.lobby.draft import Draft
from triptych.ui.duel.lobby.name_field import NameField
from triptych.ui.duel.marks import draw_mark
from triptych.ui.widgets import OptionRow, Tabs, Widget

CARD = FRect(MARGIN, 312, 568, 280)
_KINDS = {
    "Two players": "Two players or teams share this screen. The result enters the leaderboard.",
    "Practice": "Play against the computer. Practice never enters the leaderboard.",
    "For stakes": "Two players, each with a wallet of play money. A Solana program holds the pot.",
}
_PRACTICE, _STAKED = 1, 2
_NAME_ROOM = 172
_LEVEL = replace(LEVEL, label="Level")


def row(card: FRect, index: int) -> FRect:
    """Return the area of one of a card's five rows, which line up with the other card's."""
    return FRect(card.x + 8, card.y + 16 + 44 * index, card.w - 16, 44)


class _Named(Option):
    def show(self, value: Value) -> str:
        """Show a name as it was typed, as far as there is room."""
        return shortened(str(value), _NAME_ROOM)


class _StarterRow(OptionRow):
    """The choice of who starts, whose values follow the two names as they change."""

    def __init__(self, area: FRect, draft: Draft) -> None:
        self._draft = draft
        super().__init__(
            area,
            self._option(),
            lambda: self.option.values[draft.lobby.swapped],
            lambda name: draft.change(swapped=name != self.option.default),
        )

    def update(self, focused: bool) -> None:
        self.option = self._option()
        super().update(focused)

    def _option(self) -> Option:
        lobby = self._draft.lobby
        names = (lobby.names[0], COMPUTER) if lobby.practice else lobby.names
        return _Named("swapped", "Who starts", names, names[0], "Whoever starts plays X.")


class PlayersCard:
    """The widgets for the kind of match, the names, who starts and the computer's level."""

    def __init__(
        self, draft: Draft, matches: Sequence[MatchSummary], changed: Callable[[], None]
    ) -> None:
        """Make the card. `changed` is called when `widgets` would give a different list."""
        self._draft, self._matches, self._changed = draft, matches, changed
        area = row(CARD, 0).move(0, -8)
        kind = _PRACTICE if draft.lobby.practice else _STAKED * draft.lobby.staked
        self.kind = Tabs(area, list(_KINDS), kind, self._choose_kind)
        self.kind.help = list(_KINDS.values())[self.kind.index]
        used = names_used(matches).values()
        self.fields = [NameField(_seat(seat), draft, seat, used) for seat in range(2)]
        self._starts = _StarterRow(row(CARD, 3), draft)
        self._level = OptionRow(
            row(CARD, 4), _LEVEL, partial(draft.get, LEVEL), partial(draft.put, LEVEL)
        )
        self._record: tuple[tuple[str, str], str] | None = None  # of these two names

    def widgets(self) -> list[Widget]:
        if self._draft.lobby.practice:
            return [self.kind, self.fields[0], self._starts, self._level]
        return [self.kind, *self.fields, self._starts]

    def draw(self, canvas: Canvas) -> None:
        lobby = self._draft.lobby
        canvas.card(CARD)
        for seat in range(2):
            draw_mark(canvas, MARKS[seat ^ lobby.swapped], (CARD.x + 38, _seat(seat).centery), 36)
        if lobby.practice:
            area, misses = _seat(1), LEVELS[str(self._draft.get(LEVEL))].misses
            canvas.text(COMPUTER, area.x + 16, area.centery, LARGE, TEXT, Face.STRONG)
            text = f"misses {misses}% of its questions"
            canvas.text(text, area.right - 8, area.centery, BODY, QUIET, align="right")
            return
        area = row(CARD, 4).inflate(-32, 0)
        canvas.text("Head to head", area.x, area.centery, BODY, QUIET, Face.STRONG)
        text = self._head_to_head()
        canvas.text(text, area.right, area.centery, BODY, QUIET, align="right", room=area.w - 128)

    def _head_to_head(self) -> str:
        names = self._draft.lobby.names
        if self._record is None or self._record[0] != names:
            first, draws, second = head_to_head(self._matches, names)
            score = f"{max(first, second)} to {min(first, second)}"
            text = (
                f"Level at {score}" if first == second else f"{score} for {names[second > first]}"
            )
            text += f", with {draws} drawn" * bool(draws)
            self._record = names, text if first or draws or second else "Their first match"
        return self._record[1]

    def _choose_kind(self, index: int) -> None:
        self._draft.change(practice=index == _PRACTICE, staked=index == _STAKED)
        self.kind.help = list(_KINDS.values())[index]
        self._changed()


def _seat(seat: int) -> FRect:
    area = row(CARD, 1 + seat)
    return FRect(area.x + 56, area.y + 1, area.w - 64, 40)
