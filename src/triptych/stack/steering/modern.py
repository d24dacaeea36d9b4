"""The modern handling: a hard drop locks, and moving a resting piece buys it time."""

from __future__ import annotations

import copy
from typing import TYPE_CHECKING, Self

from triptych.stack import events as ev
from triptych.stack.finesse import Moves, shortest
from triptych.stack.grid import STRIDE, VISIBLE, fill_down
from triptych.stack.handling import INSTANT
from triptych.stack.keys import DIRECTIONS
from triptych.stack.piece import Piece
from triptych.stack.rotation import TURNS
from triptych.stack.spins import SPINNER, spin_after_turn

if TYPE_CHECKING:
    from triptych.stack.engine import Engine

_SHIFTED = {direction: ev.Shifted(direction) for direction in DIRECTIONS.values()}


class Steering:
    """Moves and locks the piece in play by keys and gravity, and counts keys for finesse.

    These are the modern rules; subclasses give the older ones. It holds only numbers, so a shallow
    copy is independent.
    """

    SOFT_DROP_EXCUSES = True  # finesse does not judge a piece that was soft-dropped
    KEEPS_EARLY_TAPS = True

    def __init__(self) -> None:
        self.fall = 0  # in the steps of the game's speed
        self._resets = self._lowest = self._upward_kicks = self._taps = 0
        self._taps_owed = 0  # keys that count against the next piece to enter
        self._slide_owed = False  # the held direction was pressed with no piece to count against
        self._landed = self._excused = False
        self._cut_until = self._guard_until = 0
        self._guard_next = False

    @property
    def lifted(self) -> bool:
        """Whether the piece in play has been kicked upward."""
        return self._upward_kicks > 0

    def copy(self) -> Self:
        return copy.copy(self)

    def begin_turn(self, game: Engine) -> None:
        """Arm the misdrop guard, and count the early turns, for the piece about to be dealt.

        The guard counts from here, so that no delay can outlast it.
        """
        self._guard_until = game.steps + game.feel.guard if self._guard_next else 0
        if game.keys.early and game.rules.tuning.finesse.counts_early_keys:
            self._taps_owed = sum(_cost(game, key) for key in game.keys.early_turns(game.feel))

    def start_piece(self, game: Engine, piece: Piece) -> None:
        """Reset the lock delay and the counts, for a piece that has just come into play."""
        game.lock_ticks = self.fall = self._resets = self._upward_kicks = 0
        self._taps, self._taps_owed = self._taps_owed, 0
        self._landed = self._excused = False
        self._lowest = piece.bottom
        self._cut_until = game.steps + game.feel.das_cut

    def carry(self, game: Engine, piece: Piece) -> None:
        """Move the piece in play to `piece`, because the stack has risen or sunk under it."""
        if game.piece:
            self._lowest += piece.bottom - game.piece.bottom
        game.piece = piece

    def delay(self, game: Engine, piece: Piece, cleared: bool) -> int:
        """Return the ticks between locking `piece` and dealing the next."""
        speed = game.speed
        return speed.clear_ticks + speed.entry_after_clear if cleared else speed.entry_ticks

    def press(self, game: Engine, key: str) -> None:
        """Act on a fresh press of a key. One that does not steer is passed to the parts."""
        piece = game.piece
        if key == "hard_drop":
            if piece and game.steps >= self._guard_until:
                self._press_hard_drop(game, self._slide_first(game, piece))
            elif piece:
                game.events.append(ev.Blocked(key))
            return

        self._guard_until, self._guard_next = 0, False
        worked = True
        counted_later = piece is None and game.rules.tuning.finesse.counts_early_keys
        if (key in DIRECTIONS or key in TURNS) and not counted_later:
            self._taps += _cost(game, key)
            self._excused |= self._landed  # a slide or a spin is no fault
        if key in DIRECTIONS:
            self._slide_owed = counted_later
            worked = self._press_direction(game, DIRECTIONS[key])
        elif key in TURNS or key == "hold":
            if piece:
                worked = self._hold(game, piece) if key == "hold" else self._turn(game, piece, key)
            elif not game.countdown:  # in which a press may be left over from a menu
                game.keys.early.append(key)
        elif key == "soft_drop":
            self._press_soft_drop(game)
        else:
            for part in game.parts:
                part.on_key(game, key)
        if not worked:
            game.events.append(ev.Blocked(key))

    def advance(self, game: Engine) -> None:
        """Run one tick of auto-repeat, then of gravity and soft drop, then of the lock delay."""
        if game.keys.direction:
            self._repeat(game)
        if game.piece:
            self._sink(game, game.piece)

    def lock(self, game: Engine, piece: Piece, *, guard: bool, judged: bool = True) -> None:
        """Lock `piece`. With `guard`, the misdrop guard protects the piece after it."""
        self._guard_next = guard
        game.lock(piece, self.taps_for(game, piece) if judged else None)

    def taps_for(self, game: Engine, piece: Piece) -> int | None:
        """Count the shifts and turns pressed for `piece`, or return None if it is not judged.

        It is not judged where the shortest keys on an empty board are no fair measure.
        """
        bits = game.board.bits
        too_tall = bits >> game.rules.tuning.finesse.height * STRIDE
        if self._excused or too_tall or fill_down(bits) & piece.mask:
            return None
        return self._taps

    def shortest(self, game: Engine, piece: Piece) -> Moves:
        """Return the fewest keys for `piece`, against which `taps_for` is judged."""
        return shortest(game.rules.rotation, piece)

    def _hold(self, game: Engine, piece: Piece) -> bool:
        if game.can_hold and game.rules.tuning.finesse.counts_across_hold:
            self._taps_owed = self._taps
        return game.swap_with_hold(piece)

    def _slide_first(self, game: Engine, piece: Piece) -> Piece:
        """Run a charged slide at ARR 0 ahead of its place in the tick, and return the piece.

        A turn, hold or spawn earlier in the tick may have left the piece short of the wall.
        """
        if game.keys.direction and not game.feel.arr and game.rules.tuning.keys.slides_before_drop:
            self._repeat(game)
        return game.piece or piece

    def _press_direction(self, game: Engine, direction: int) -> bool:
        game.keys.direction = direction
        game.keys.repeat_at = game.steps + game.feel.das
        return game.piece is None or self._shift(game, game.piece, direction)

    def _press_soft_drop(self, game: Engine) -> None:
        instant = game.feel.soft_drop == INSTANT
        piece = self._slide_first(game, game.piece) if game.piece and instant else None
        game.keys.soft_dropping = True
        if piece:  # now, so that a turn in this tick comes after
            self._descend(game, piece, piece.bottom)

    def _press_hard_drop(self, game: Engine, piece: Piece) -> None:
        self._hard_drop(game, piece, guard=game.feel.guard_any_lock)

    def _repeat(self, game: Engine) -> None:
        keys, feel, speed = game.keys, game.feel, game.speed
        if game.steps < keys.repeat_at or game.steps < self._cut_until:
            return
        instant = keys.soft_dropping and feel.soft_drop == INSTANT
        heavy = instant or (game.rules.heavy_repeats and speed.fall >= VISIBLE * speed.row)
        while game.piece and self._shift(game, game.piece, keys.direction):
            if heavy:
                self._descend(game, game.piece, game.piece.bottom)
            if feel.arr:
                keys.repeat_at = game.steps + feel.arr
                return

    def _shift(self, game: Engine, piece: Piece, direction: int) -> bool:
        moved = piece.shape[piece.at + direction]
        if moved is None or moved.mask & game.board.bits:
            return False
        self._move(game, piece, moved)
        if self._slide_owed:
            self._taps, self._slide_owed = self._taps + 1, False
        game.spin = "none"
        game.events.append(_SHIFTED[direction])
        return True

    def _turn(self, game: Engine, piece: Piece, turn: str) -> bool:
        rules = game.rules
        found = rules.rotation.kick(game.board, piece, turn, self.lifted)
        if found is None:
            return False
        turned, kick = found
        self._move(game, piece, turned)
        if turned.kind == SPINNER and rules.rotation.spins:
            game.spin = spin_after_turn(game.board.bits, turned, turn, kick.test)
        self._cut_until = game.steps + game.feel.das_cut
        game.events.append(ev.Turned(turned, game.spin))
        if kick.upward:
            self._upward_kicks += 1
            if self._upward_kicks >= rules.tuning.upward_kicks and game.speed.lock_ticks:
                self._hard_drop(game, turned, guard=True)
        return True

    def _move(self, game: Engine, piece: Piece, moved: Piece) -> None:
        """Put the piece in its new place, and settle what that does to the lock count."""
        game.piece = moved
        if moved.bottom < self._lowest:
            self._lowest = moved.bottom
            game.lock_ticks = self._resets = 0
        elif game.board.rests(piece) and self._resets < game.rules.tuning.lock_resets:
            self._resets += 1
            game.lock_ticks = 0

    def _sink(self, game: Engine, piece: Piece) -> None:
        speed = game.speed
        if not game.board.rests(piece):
            if not game.keys.soft_dropping:
                self.fall += speed.fall
            elif isinstance(factor := game.feel.soft_drop, int):
                self.fall += speed.soft_fall * factor
            else:
                self.fall += speed.row * piece.bottom
            if self.fall < speed.row:
                return
            rows, self.fall = divmod(self.fall, speed.row)
            piece = self._descend(game, piece, rows)
            if not game.board.rests(piece):
                return
        self.fall, self._landed = 0, True
        if speed.lock_ticks:
            game.lock_ticks += 1
            if game.lock_ticks >= speed.lock_ticks:
                self.lock(game, piece, guard=True)

    def _descend(self, game: Engine, piece: Piece, most: int) -> Piece:
        room = game.board.drop_distance(piece)
        rows = min(most, room)
        if not rows:
            return piece
        lower = piece.shape.piece_at(piece.at - rows * STRIDE)
        self._move(game, piece, lower)
        game.spin = "none"
        if game.keys.soft_dropping:
            self._excused |= self.SOFT_DROP_EXCUSES
            game.score += rows * game.rules.scoring.table.soft_drop_points
            game.events.append(ev.SoftDropped(rows))
        if rows == room:
            game.events.append(ev.Landed(lower))
        return lower

    def _hard_drop(self, game: Engine, piece: Piece, guard: bool) -> None:
        rows = game.board.drop_distance(piece)
        landed = piece.shape.piece_at(piece.at - rows * STRIDE)
        for part in game.parts:
            if part.refuses_drop(game, landed):
                return
        self._pay_drop(game, landed, rows)
        self.lock(game, landed, guard=guard)

    @staticmethod
    def _pay_drop(game: Engine, landed: Piece, rows: int) -> None:
        if rows:
            game.spin = "none"
            game.score += rows * game.rules.scoring.table.hard_drop_points
        game.events.append(ev.HardDropped(landed, rows))


def _cost(game: Engine, key: str) -> int:
    """Return the keys that a shift or a turn counts as in finesse."""
    rules = game.rules
    return rules.tuning.finesse.flip_keys if key == "flip" and rules.rotation.flips else 1
