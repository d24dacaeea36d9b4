"""The base class of parts, with a hook for each moment at which a part can act."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from triptych.core.options import Value
from triptych.stack.piece import Piece
from triptych.stack.scoring import Award

if TYPE_CHECKING:
    from triptych.stack.engine import Engine

Command = Callable[["Engine"], None]


class Lock(NamedTuple):
    """A piece that has just locked, with what it cleared and earned."""

    piece: Piece
    rows: tuple[int, ...]  # those that it cleared, lowest first
    award: Award | None


class Part:
    """A rule that a mode adds to the plain game, by overriding some of these hooks.

    A part is copied shallowly with its game, so it must keep its state in immutable values.
    """

    def on_start(self, game: Engine) -> None:
        """Act once, before the first piece."""

    def before_keys(self, game: Engine) -> None:
        """Act early in each tick of play, before the keys are read."""

    def on_key(self, game: Engine, key: str) -> None:
        """Handle a press that does not steer the piece, such as `zone`."""

    def read(self, text: str) -> Command | None:
        """Return the action for an input that belongs to this part, or else None.

        Raises BadValue if the input is this part's but is malformed.
        """
        return None

    def after_gravity(self, game: Engine) -> None:
        """Act late in each tick of play, after the piece has moved."""

    def on_spawn(self, game: Engine) -> None:
        """Act when a new piece has been dealt. A swap with the hold does not count."""

    def refuses_drop(self, game: Engine, landed: Piece) -> bool:
        """Return True to call off a hard drop that would lock the piece at `landed`."""
        return False

    def amend(self, game: Engine, award: Award) -> Award:
        """Return the award to pay for a lock, changed or not. Its rows have been removed."""
        return award

    def on_lock(self, game: Engine, lock: Lock) -> None:
        """Act when a piece has locked and been paid, before the goal is tested."""

    def after_lock(self, game: Engine, lock: Lock) -> None:
        """Act after a lock that did not end the game. This is when garbage rises."""

    def rescue(self, game: Engine) -> bool:
        """Try to make room after a top-out, and return whether it did."""
        return False

    def figures(self, game: Engine) -> dict[str, Value]:
        """Return the figures that this part adds to the run's result."""
        return {}
