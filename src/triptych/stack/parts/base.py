"""The moments at which a part can act."""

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
    piece: Piece
    rows: tuple[int, ...]  # those that it cleared, lowest first
    award: Award | None


class Part:
    """A game is copied shallowly, so a part keeps its state in immutable values."""

    def on_start(self, game: Engine) -> None:
        """Before the first piece."""

    def before_keys(self, game: Engine) -> None:
        """Early in each tick of play."""

    def on_key(self, game: Engine, key: str) -> None:
        """A press that steering has no use for."""

    def read(self, text: str) -> Command | None:
        """What to do for an input that is this part's. Raises BadValue if it is malformed."""
        return None

    def after_gravity(self, game: Engine) -> None:
        """Late in each tick of play."""

    def on_spawn(self, game: Engine) -> None:
        """A new turn has begun. A swap with the hold is none."""

    def refuses_drop(self, game: Engine, landed: Piece) -> bool:
        return False

    def amend(self, game: Engine, award: Award) -> Award:
        """A lock's rows are gone, and it is about to be paid."""
        return award

    def on_lock(self, game: Engine, lock: Lock) -> None:
        """Before the goal is tested."""

    def after_lock(self, game: Engine, lock: Lock) -> None:
        """The game goes on. This is when garbage rises."""

    def rescue(self, game: Engine) -> bool:
        """True if it has made room after a top-out."""
        return False

    def figures(self, game: Engine) -> dict[str, Value]:
        """What it adds to the run's result."""
        return {}
