"""One tick and one lock: the rules in motion."""

import copy
from collections.abc import Sequence
from typing import Self

from triptych.stack import events as ev
from triptych.stack.bag import Bag
from triptych.stack.board import Board
from triptych.stack.grid import STRIDE, VISIBLE, full_rows
from triptych.stack.handling import INSTANT, Handling
from triptych.stack.keys import DIRECTIONS, KEY_INPUTS, Keys
from triptych.stack.parts import Rules
from triptych.stack.piece import Piece
from triptych.stack.placements import Placement
from triptych.stack.rotation import TURNS
from triptych.stack.scoring import Streak
from triptych.stack.spins import SPINNER, Spin, spin_after_turn

_NO_STREAK = Streak()
_SHIFTED = {direction: ev.Shifted(direction) for direction in DIRECTIONS.values()}


class Engine:
    """The state of a game and how it advances. It trusts its inputs; `Game` checks them."""

    __slots__ = (  # noqa: RUF023 - grouped as in __init__
        "rules", "handling", "board", "piece", "hold", "can_hold", "keys", "speed", "outcome",
        "steps", "ticks", "countdown", "wait",
        "score", "lines", "level", "pieces", "attack", "presses", "streak",
        "spin", "lock_ticks", "_fall", "_resets", "_lowest", "_upward_kicks",
        "_bag", "_events", "_cut_until", "_guard_until", "_guard_next",
    )  # fmt: skip

    def __init__(
        self, rules: Rules, handling: Handling, board: Board, bag: Bag, countdown: int = 0
    ) -> None:
        self.rules = rules
        self.handling = handling
        self.board = board
        self.piece: Piece | None = None
        self.hold: str | None = None
        self.can_hold = True
        self.keys = Keys()
        self.outcome: ev.Outcome | None = None

        self.steps = 0  # ticks run, countdown included
        self.ticks = 0  # the run's clock
        self.countdown = countdown
        self.wait = 0  # ticks until the next piece

        self.score = self.lines = self.pieces = self.attack = self.presses = 0
        self.level = rules.curve.level(0)
        self.speed = rules.curve.speed(self.level)
        self.streak = _NO_STREAK

        self.spin: Spin = "none"  # what the piece would score if it locked where it is
        self.lock_ticks = self._fall = self._resets = self._lowest = self._upward_kicks = 0

        self._bag = bag
        self._events: list[ev.Event] = []
        self._cut_until = self._guard_until = 0
        self._guard_next = False
        if not countdown:
            self._spawn()

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def queue(self) -> str:
        """The five previews, next first."""
        return self._bag.previews

    @property
    def ghost(self) -> Piece | None:
        return self.board.dropped(self.piece) if self.piece else None

    def copy(self) -> Self:
        """A game that goes on from here without touching this one."""
        twin = copy.copy(self)
        twin.keys, twin._bag = self.keys.copy(), self._bag.copy()
        return twin

    def step(self, inputs: Sequence[str] = (), placing: Placement | None = None) -> list[ev.Event]:
        events: list[ev.Event] = []
        self._events = events
        if self.countdown:
            self.countdown -= 1
        else:
            self.ticks += 1
            if self.piece is None:
                self.wait = max(self.wait - 1, 0)
                if not self.wait:
                    self._spawn()

        keys = self.keys
        for text in inputs:
            key, pressed = KEY_INPUTS[text]
            if not pressed:
                keys.release(key, self.steps, self.handling)
            elif key not in keys.down and not self.outcome:  # a repeat by the system is no press
                self._press(key)
        if placing:
            self._place(placing)
        if keys.direction and self.piece:
            self._repeat()
        if self.piece:
            self._sink(self.piece)
        goal = self.rules.goal
        if goal and goal.figure == "ticks" and self.ticks >= goal.target and not self.outcome:
            self._finish(goal.outcome)
        self.steps += 1
        return events

    def _press(self, key: str) -> None:
        keys, piece = self.keys, self.piece
        keys.down[key] = piece is None
        if not self.countdown:
            self.presses += 1
        if key == "hard_drop":
            if piece and self.steps >= self._guard_until:
                self._hard_drop(piece, guard=self.handling.guard_any_lock)
            elif piece:
                self._events.append(ev.Blocked(key))
            return

        self._guard_until, self._guard_next = 0, False
        worked = True
        if key in DIRECTIONS:
            keys.direction = DIRECTIONS[key]
            keys.repeat_at = self.steps + self.handling.das
            worked = piece is None or self._shift(piece, keys.direction)
        elif key == "soft_drop":
            keys.soft_dropping = True
            if piece and self.handling.soft_drop == INSTANT:
                self._descend(piece, piece.bottom)  # now, so that a turn in this tick comes after
        elif piece and key in TURNS:
            worked = self._turn(piece, key)
        elif piece and key == "hold":
            worked = self.can_hold
            if worked:
                if self.handling.fresh_soft_drop:
                    keys.soft_dropping = False
                self._enter(self._swap(piece.kind), keys.take_early(self.handling)[1])
        if not worked:
            self._events.append(ev.Blocked(key))

    def _repeat(self) -> None:
        keys, handling, speed = self.keys, self.handling, self.speed
        if self.steps < keys.repeat_at or self.steps < self._cut_until:
            return
        instant = keys.soft_dropping and handling.soft_drop == INSTANT
        heavy = instant or speed.fall >= VISIBLE * speed.row
        while self.piece and self._shift(self.piece, keys.direction):
            if heavy:
                self._descend(self.piece, self.piece.bottom)
            if handling.arr:
                keys.repeat_at = self.steps + handling.arr
                return

    def _shift(self, piece: Piece, direction: int) -> bool:
        moved = piece.shape[piece.at + direction]
        if moved is None or moved.mask & self.board.bits:
            return False
        self._move(piece, moved)
        self.spin = "none"
        self._events.append(_SHIFTED[direction])
        return True

    def _turn(self, piece: Piece, turn: str) -> bool:
        found = self.rules.rotation.kick(self.board, piece, turn)
        if found is None:
            return False
        turned, kick = found
        self._move(piece, turned)
        if turned.kind == SPINNER:
            self.spin = spin_after_turn(self.board.bits, turned, turn, kick.test)
        self._cut_until = self.steps + self.handling.das_cut
        self._events.append(ev.Turned(turned, self.spin))
        if kick.upward:
            self._upward_kicks += 1
            if self._upward_kicks >= self.rules.tuning.upward_kicks:
                self._hard_drop(turned, guard=True)
        return True

    def _move(self, piece: Piece, moved: Piece) -> None:
        """Put the piece in its new place, and settle what that does to the lock count."""
        self.piece = moved
        if moved.bottom < self._lowest:
            self._lowest = moved.bottom
            self.lock_ticks = self._resets = 0
        elif self._rests(piece) and self._resets < self.rules.tuning.lock_resets:
            self._resets += 1
            self.lock_ticks = 0

    def _rests(self, piece: Piece) -> bool:
        return not piece.bottom or bool(piece.mask >> STRIDE & self.board.bits)

    def _sink(self, piece: Piece) -> None:
        """Gravity and soft drop, then the lock count."""
        speed = self.speed
        if not self._rests(piece):
            if not self.keys.soft_dropping:
                self._fall += speed.fall
            elif isinstance(factor := self.handling.soft_drop, int):
                self._fall += speed.soft_fall * factor
            else:
                self._fall += speed.row * piece.bottom
            if self._fall < speed.row:
                return
            rows, self._fall = divmod(self._fall, speed.row)
            piece = self._descend(piece, rows)
            if not self._rests(piece):
                return
        self._fall = 0
        self.lock_ticks += 1
        if self.lock_ticks >= speed.lock_ticks:
            self._lock(piece, guard=True)

    def _descend(self, piece: Piece, most: int) -> Piece:
        room = self.board.drop_distance(piece)
        rows = min(most, room)
        if not rows:
            return piece
        lower = piece.shape.must(piece.at - rows * STRIDE)
        self._move(piece, lower)
        self.spin = "none"
        if self.keys.soft_dropping:
            self.score += rows * self.rules.scoring.table.soft_drop_points
            self._events.append(ev.SoftDropped(rows))
        if rows == room:
            self._events.append(ev.Landed(lower))
        return lower

    def _hard_drop(self, piece: Piece, guard: bool) -> None:
        if rows := self.board.drop_distance(piece):
            piece = piece.shape.must(piece.at - rows * STRIDE)
            self.spin = "none"
            self.score += rows * self.rules.scoring.table.hard_drop_points
        self._events.append(ev.HardDropped(piece, rows))
        self._lock(piece, guard)

    def _place(self, placement: Placement) -> None:
        if placement.hold and self.piece:
            self._swap(self.piece.kind)
        self.spin = placement.spin
        self._lock(placement.piece, guard=False)

    def _lock(self, piece: Piece, guard: bool) -> None:
        self.piece = None
        self.pieces += 1
        self.can_hold = True
        self.board = self.board.with_piece(piece)
        self._events.append(ev.Locked(piece))
        if piece.bottom >= VISIBLE:
            self._finish("topped_out")
            return

        rows = full_rows(self.board.bits)
        if not rows and self.streak.clears:
            if self.streak.clears > 1:
                self._events.append(ev.ComboEnded(self.streak.clears - 1))
            self.streak = Streak(0, self.streak.difficult)
        if rows or self.spin != "none":
            self._score(rows)
            if self.outcome:
                return
        for hazard in self.rules.hazards:
            self.board = hazard.after_lock(self, len(rows))

        self._guard_next = guard
        if self.handling.fresh_soft_drop:
            self.keys.soft_dropping = False
        self.wait = self.speed.entry_ticks + (self.speed.clear_ticks if rows else 0)
        if not self.wait:
            self._spawn()

    def _score(self, rows: tuple[int, ...]) -> None:
        """Clear `rows`, pay for them, and see what that does to the level and the goal."""
        rules = self.rules
        if rows:
            self._events.append(ev.Cleared(rows, self.board))
            self.board = self.board.without_rows(rows)
        award, self.streak = rules.scoring.judge(
            self.streak, len(rows), self.spin, perfect=not self.board.bits, level=self.level
        )
        self.score += award.points
        self.attack += award.attack
        self.lines += award.lines
        self._events.append(ev.Scored(award))
        if (level := rules.curve.level(self.lines)) != self.level:
            self.level, self.speed = level, rules.curve.speed(level)
            self._events.append(ev.LevelledUp(level))
        if rules.goal and rules.goal.progress(self) >= rules.goal.target:
            self._finish(rules.goal.outcome)

    def _spawn(self) -> None:
        kind = self._bag.deal()
        hold, turn = self.keys.take_early(self.handling)
        self._guard_until = self.steps + self.handling.guard if self._guard_next else 0
        self._enter(self._swap(kind) if hold else kind, turn)

    def _swap(self, kind: str) -> str:
        incoming = self.hold or self._bag.deal()
        self.hold, self.can_hold = kind, False
        self._events.append(ev.Held(kind))
        return incoming

    def _enter(self, kind: str, early_turn: str | None) -> None:
        rotation = self.rules.rotation
        piece = rotation.spawn(self.board, kind)
        if early_turn:
            turned = rotation.turns[kind, piece.facing, early_turn].target[piece.at]
            if turned and self.board.fits(turned):
                piece = turned
        if piece.mask & self.board.bits:
            self._finish("topped_out")
            return
        self.piece = piece
        self.spin = "none"
        self.lock_ticks = self._fall = self._resets = self._upward_kicks = 0
        self._lowest = piece.bottom
        self._cut_until = self.steps + self.handling.das_cut
        self._events.append(ev.Spawned(piece))

    def _finish(self, outcome: ev.Outcome) -> None:
        self.outcome, self.piece = outcome, None
        self._events.append(ev.Finished(outcome))
