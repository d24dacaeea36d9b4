"""One side of a battle: the garbage that waits for it, and what its attacks do."""

import re
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from triptych.core.errors import BadValue, quoted
from triptych.core.options import Value
from triptych.stack import events as ev
from triptych.stack.engine import Engine
from triptych.stack.parts.base import Command, Lock, Part
from triptych.stack.parts.garbage import other_column, row_with_hole
from triptych.stack.tuning.modern import GarbageTable

TAKE_GARBAGE = "garbage/"  # with a number of rows, the input that takes a packet
_ROWS = re.compile("[1-9][0-9]?")


class Packet(NamedTuple):
    """Rows of garbage that have been taken, and wait to rise."""

    rows: int
    ready_at: int  # on the game's clock


@dataclass
class Inbox(Part):
    """The garbage that waits for one player of a battle.

    An attack cancels it first, and what is left of the attack is sent. Garbage that is ready rises
    after a lock that clears nothing.
    """

    table: GarbageTable
    packets: tuple[Packet, ...] = ()  # oldest first
    sent: int = 0

    @property
    def waiting(self) -> int:
        """The rows that have yet to rise, ready or not."""
        return sum(packet.rows for packet in self.packets)

    def ready(self, game: Engine) -> int:
        """Return the rows that have waited long enough to rise."""
        return sum(packet.rows for packet in self.packets if packet.ready_at <= game.ticks)

    def read(self, text: str) -> Command | None:
        if not text.startswith(TAKE_GARBAGE):
            return None
        if not (rows := _ROWS.fullmatch(text, len(TAKE_GARBAGE))):
            raise BadValue(f"{quoted(text)} is not a packet of 1 to 99 rows")
        return partial(self._receive, int(rows[0]))

    def on_lock(self, game: Engine, lock: Lock) -> None:
        attack = lock.award.attack if lock.award else 0
        if cancelled := min(attack, self.waiting):
            self._remove(cancelled)
            game.events.append(ev.Cancelled(cancelled))
        if attack > cancelled:
            self.sent += attack - cancelled
            game.events.append(ev.Sent(attack - cancelled))

    def after_lock(self, game: Engine, lock: Lock) -> None:
        count = 0 if lock.rows else min(self.ready(game), self.table.rows_a_lock)
        rng, hole, rows = game.garbage_rng, None, []
        for _ in range(count):
            if hole is None or rng.below(100) < self.table.hole_moves_percent:
                hole = other_column(rng, hole)
            rows.append(row_with_hole(hole))
        if rows:
            self._remove(count)
            game.raise_garbage(rows)

    def figures(self, game: Engine) -> dict[str, Value]:
        return {"sent": self.sent}

    def _receive(self, rows: int, game: Engine) -> None:
        game.events.append(ev.Received(rows))
        packets, ready_at = self.packets, game.ticks + self.table.ready_ticks
        if packets and packets[-1].ready_at == ready_at:  # so that a flood cannot grow the queue
            packets, rows = packets[:-1], rows + packets[-1].rows
        self.packets = (*packets, Packet(rows, ready_at))

    def _remove(self, rows: int) -> None:
        left = []
        for packet in self.packets:
            if packet.rows > rows:
                left.append(packet._replace(rows=packet.rows - rows))
            rows = max(rows - packet.rows, 0)
        self.packets = tuple(left)
