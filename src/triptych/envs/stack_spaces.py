"""Stack's observations and its two kinds of action, shared by a solo game and a battle."""

from abc import ABC, abstractmethod
from functools import cache, lru_cache
from typing import get_args

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from triptych.core.errors import IllegalMove, unknown
from triptych.envs.actions import MaskedDiscrete, number_of
from triptych.stack import KEYS, Game, Placement
from triptych.stack.dealers import PREVIEWS
from triptych.stack.grid import KINDS, STRIDE, WIDTH
from triptych.stack.parts.inbox import Inbox
from triptych.stack.piece import FACINGS
from triptych.stack.spins import Spin

ROWS = 24  # the 20 that are seen, and those in which a piece appears
SPINS: tuple[Spin, ...] = get_args(Spin)
PLACES = (2, len(SPINS), len(FACINGS), ROWS, WIDTH)  # hold, spin, facing, lowest row, left column
_SHOWN = (1 << ROWS * STRIDE) - 1
_KIND_NUMBERS = bytes.maketrans(f" {''.join(KINDS)}".encode(), bytes(range(len(KINDS) + 1)))

Observation = dict[str, NDArray[np.uint8]]


def game_space() -> spaces.Dict:
    """Build the space of one game's observations."""
    return spaces.Dict(
        board=spaces.Box(0, 1, (ROWS, WIDTH), np.uint8),
        piece=spaces.Box(0, 1, (ROWS, WIDTH), np.uint8),
        kinds=spaces.Box(0, len(KINDS), (2 + PREVIEWS,), np.uint8),
        state=spaces.Box(0, 255, (4,), np.uint8),
    )


def observe_game(game: Game, inbox: Inbox | None = None) -> Observation:
    """Observe one game. In a battle, its `inbox` gives the rows of garbage that wait."""
    piece, streak = game.piece, game.streak
    kinds = f"{piece.kind if piece else ' '}{game.hold or ' '}{game.queue:<{PREVIEWS}}"
    state = game.can_hold, streak.clears, streak.difficult, inbox.waiting if inbox else 0
    return {
        "board": _plane(game.board.bits).copy(),
        "piece": _plane(piece.mask if piece else 0).copy(),
        "kinds": np.frombuffer(bytearray(kinds, "ascii").translate(_KIND_NUMBERS), np.uint8),
        "state": _counts(state).copy(),
    }


@lru_cache(maxsize=4096)
def _plane(bits: int) -> NDArray[np.uint8]:
    """Unpack a bitboard into an array of rows, top row first."""
    packed = np.frombuffer((bits & _SHOWN).to_bytes(ROWS * STRIDE // 8, "little"), np.uint8)
    return np.unpackbits(packed, bitorder="little").reshape(ROWS, STRIDE)[::-1, :WIDTH].copy()


@lru_cache(maxsize=256)
def _counts(counts: tuple[int, ...]) -> NDArray[np.uint8]:
    return np.minimum(counts, 255).astype(np.uint8)


class Actions(ABC):
    """Turns one seat's actions into a game's inputs."""

    space: MaskedDiscrete

    @abstractmethod
    def refresh(self, game: Game) -> None:
        """Work out the legal actions, for a game that has moved on or is new."""

    @abstractmethod
    def inputs(self, game: Game, action: object) -> list[str]:
        """Return the inputs that play an action. Raises IllegalMove if it is not legal."""


class KeyActions(Actions):
    """Actions as keys: each is the key that is down for a step, or 0 for none.

    Each is a fresh press, except that soft drop stays held.
    """

    def __init__(self) -> None:
        self.space = MaskedDiscrete(1 + len(KEYS))
        self.space.allow(range(1 + len(KEYS)))

    def refresh(self, game: Game) -> None:
        self.space.renew()

    def inputs(self, game: Game, action: object) -> list[str]:
        if not (number := number_of(action, 1 + len(KEYS))):
            return game.keys.releases()
        key = KEYS[number - 1]
        held = key == "soft_drop" and game.keys.soft_dropping
        return [] if held else [*game.keys.releases(), f"+{key}"]


class PlacementActions(Actions):
    """Actions as placements: 1 plus an index into PLACES, or 0 to drop the piece where it is."""

    def __init__(self) -> None:
        self.space = MaskedDiscrete(1 + int(np.prod(PLACES)))
        self.placements: dict[int, Placement] = {}

    def refresh(self, game: Game) -> None:
        self.placements = {action_of(place): place for place in game.placements()}
        self.placements.pop(-1, None)
        if piece := game.piece:
            spin = game.spin if game.board.rests(piece) else "none"
            self.placements[0] = Placement(game.board.dropped(piece), spin)
        # At an episode's end there is no piece, but a vector still asks for an action to ignore.
        self.space.allow(self.placements or (0,))

    def inputs(self, game: Game, action: object) -> list[str]:
        return [self.placement(action).code]

    def placement(self, action: object) -> Placement:
        """Return the placement that an action stands for. Raises IllegalMove if it has none."""
        number = number_of(action, int(self.space.n))
        if number not in self.placements:
            hold, spin, facing, y, x = map(int, np.unravel_index(number - 1, PLACES))
            raise IllegalMove(
                f"action {number} ({'hold, ' * hold}facing {FACINGS[facing]}, column {x}, row {y}, "
                f"spin {SPINS[spin]}) is not in the action mask"
            )
        return self.placements[number]


@cache
def action_of(placement: Placement) -> int:
    """Return a placement's action, or -1 if it lies above the rows that actions cover."""
    piece = placement.piece
    if piece.bottom >= ROWS:
        return -1
    turn = SPINS.index(placement.spin), FACINGS.index(piece.facing)
    index = int(placement.hold), *turn, piece.bottom, piece.cells[0][0]
    return 1 + int(np.ravel_multi_index(index, PLACES))


def actions_named(actions: str) -> KeyActions | PlacementActions:
    if actions not in ("keys", "placements"):
        raise unknown("kind of actions", actions, ("keys", "placements"))
    return KeyActions() if actions == "keys" else PlacementActions()
