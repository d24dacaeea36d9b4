"""Zone: time stops, and cleared rows wait at the floor until it ends."""

from dataclasses import dataclass

from msgspec.structs import replace

from triptych.core.options import Value
from triptych.stack import events as ev
from triptych.stack.engine import Engine
from triptych.stack.grid import ROW
from triptych.stack.parts.base import Part
from triptych.stack.scoring import Award
from triptych.stack.speed import Speed
from triptych.stack.tuning.modern import ZoneTable


@dataclass
class Zone(Part):
    """The Zone meter, which lines fill, and the Zone that the player spends it on."""

    table: ZoneTable
    stillness: Speed
    meter: int = 0  # in lines
    ticks_left: int = 0
    multiplier: int = 1
    best: int = 0  # the most lines of any one Zone

    @property
    def active(self) -> bool:
        """Whether a Zone is running."""
        return self.ticks_left > 0

    @property
    def usable(self) -> bool:
        """Whether the meter holds enough lines to start a Zone."""
        return self.meter >= self.table.usable

    def on_key(self, game: Engine, key: str) -> None:
        table = self.table
        if not self.usable:
            game.events.append(ev.Blocked(key))
            return
        self.multiplier = table.full_multiplier if self.meter == table.full else table.multiplier
        self.ticks_left, self.meter = self.meter * table.full_ticks // table.full, 0
        game.set_speed(self.stillness)
        game.events.append(ev.ZoneBegan(self.multiplier))

    def before_keys(self, game: Engine) -> None:
        if self.active:
            self.ticks_left -= 1
            if not self.active:
                self._end(game)

    def amend(self, game: Engine, award: Award) -> Award:
        if not self.active:
            self._charge(game, award.lines)
        elif award.lines:
            game.board = game.board.raised([ROW] * award.lines)
            game.floor += award.lines
            return replace(award, points=award.points * self.multiplier, stored=True)
        return award

    def rescue(self, game: Engine) -> bool:
        if saved := self.active:
            self._end(game)
        return saved

    def figures(self, game: Engine) -> dict[str, Value]:
        return {"zone_lines": self.best}

    def _charge(self, game: Engine, lines: int) -> None:
        table, before = self.table, self.meter
        self.meter = min(before + lines, table.full)
        if any(before < mark <= self.meter for mark in (table.usable, table.full)):
            game.events.append(ev.ZoneCharged(self.meter == table.full))

    def _end(self, game: Engine) -> None:
        self.ticks_left, self.multiplier, self.best = 0, 1, max(self.best, game.floor)
        game.events.append(ev.ZoneEnded(game.floor, game.board))
        game.set_speed(game.rules.curve.speed(game.level))
        game.release_floor()
        if not game.over:
            game.suspend(self.table.pause_ticks)
