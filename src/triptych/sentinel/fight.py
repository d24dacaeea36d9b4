"""One fight, advanced a tick at a time."""

import copy
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from msgspec.structs import replace

from triptych.core.rng import Rng
from triptych.sentinel import events as ev
from triptych.sentinel.board import Board
from triptych.sentinel.build import Build
from triptych.sentinel.colours import Colour
from triptych.sentinel.combination import Combination
from triptych.sentinel.enemies import Enemy
from triptych.sentinel.lane import Lane
from triptych.sentinel.levels import Level
from triptych.sentinel.mech import Mech
from triptych.sentinel.missions import Deed, Mission
from triptych.sentinel.moves import RETREAT, Move
from triptych.sentinel.puzzle import BIG_MATCH, Puzzle


@dataclass(slots=True)
class Report:
    """The running totals of one fight."""

    credits: int = 0
    kills: int = 0
    moves: int = 0
    restarts: int = 0  # of the combination
    dealt: Counter[str] = field(default_factory=Counter)  # by item or class
    taken: Counter[str] = field(default_factory=Counter)  # by source, before shields
    spilled: Counter[Colour] = field(default_factory=Counter)  # energy that no item took


class Fight:
    """One fight: the puzzle board, the mech that it charges, and the lane of enemies.

    It is won by completing the combination, or on a boss level by killing the boss.
    """

    def __init__(
        self,
        build: Build,
        level: Level,
        seed: int,
        *,
        boss_colours: tuple[Colour, ...] = (),
        scar_percent: int = 0,
        removes: bool = False,
        mission: Mission | None = None,
    ) -> None:
        streams = Rng(seed)
        stones, order, spawns, self.rng = (Rng(streams.next64()) for _ in range(4))
        self.tuning, self.build, self.level = build.tuning, build, level
        self.seed, self.scar_percent, self.mission = seed, scar_percent, mission
        self.ticks = 0
        self._moved_at = self._longest_gap = 0  # in ticks
        self.outcome: ev.Outcome | None = None
        self.events: list[ev.Event] = []  # of the tick in progress
        self.report = Report()
        self.mech = Mech(build.max_health, build.rigs(level))
        self.lane: Lane = Lane(spawns, self.tuning.lane.first_spawn)
        self.puzzle = Puzzle(
            self.tuning.board,
            Board.dealt(stones),
            Combination.drawn(order, level.steps),
            stones,
            removes,
        )
        self.boss_effects = {colour: self.tuning.boss_effects[colour] for colour in boss_colours}
        if level.has_boss:
            self.lane.add_boss(self, boss_colours, scar_percent)
        for effect in self.boss_effects.values():
            if effect.at_once:
                effect.act(self)
        self.puzzle.tick(None)

    @property
    def over(self) -> bool:
        """Whether the fight has ended. `outcome` then says how."""
        return self.outcome is not None

    @property
    def board(self) -> Board:
        """The stones as they lie now."""
        return self.puzzle.board

    @property
    def combination(self) -> Combination:
        """The colours to match in order. A boss level has none."""
        return self.puzzle.combination

    @property
    def longest_idle(self) -> int:
        """The most ticks that have passed without a move, counting the start and the end."""
        return max(self._longest_gap, self.ticks - self._moved_at)

    @property
    def mission_wanted(self) -> Mission | None:
        """The mission, or None if there is none or it is done."""
        mission = self.mission
        return mission if mission and not mission.done(self.tuning.missions) else None

    def copy(self) -> Self:
        """Return an independent fight that goes on from here."""
        twin = copy.copy(self)
        twin.rng, twin.report = Rng(self.rng.state), copy.deepcopy(self.report)
        twin.mech, twin.lane, twin.puzzle = self.mech.copy(), self.lane.copy(), self.puzzle.copy()
        return twin

    def tick(self, inputs: Sequence[str] = ()) -> list[ev.Event]:
        """Advance one tick and return its events.

        Of several moves, only the last counts. A malformed input raises BadValue and changes
        nothing.
        """
        if self.outcome:
            return []
        moves = [Move.from_code(text) for text in inputs if text != RETREAT] if inputs else None
        events: list[ev.Event] = []
        self.events = events
        if inputs and RETREAT in inputs:
            self._finish("retreated")
            return events
        now = self.ticks = self.ticks + 1
        for event in self.puzzle.tick(moves[-1] if moves else None):
            events.append(event)
            self._apply_board_event(event)
        self.mech.tick(self)
        lane = self.lane
        if lane.boss and lane.boss.health:
            self._run_boss_effects()
        if now == lane.next_at:
            lane.spawn(self)
        lane.advance(self)
        lane.remove_dead(self)
        if not lane.boss.health if lane.boss else self.puzzle.combination.complete:
            self.pay(self.tuning.pay.boss_win if lane.boss else self.tuning.pay.win)
            self._finish("won")
        elif not self.mech.health:
            self._finish("defeated")
        return events

    def pay(self, bounties: int, enemy: Enemy | None = None) -> None:
        """Pay the player some bounties, dropped by `enemy` if one is given."""
        credits = self.build.credits(bounties, self.level)
        self.report.credits += credits
        self.events.append(ev.Paid(credits, enemy.id if enemy else None))

    def count_kill(self, enemy: Enemy) -> None:
        """Count a small enemy's death for the report and the mission, and perhaps pay a drop."""
        self.report.kills += 1
        self._count("kills", enemy.colours[0])
        if any(enemy.has(status, self.ticks) for status in enemy.statuses):
            self._count("afflicted_kills", enemy.colours[0])
        if self.rng.below(100) < self.tuning.pay.drop_percent:
            self.pay(self.tuning.pay.drop, enemy)

    def _apply_board_event(self, event: ev.Event) -> None:
        """Apply one of the board's events to the mech, the mission and the report."""
        mech = self.mech
        match event:
            case ev.Matched(colour, cells, chain):
                self._count("cascades" if chain else "matches", colour)
                mech.energise(self, colour, mech.energy_for(colour, len(cells)), cells)
                if len(cells) >= BIG_MATCH:
                    self._count("big_matches", colour)
                    mech.trigger(self, "big_match")
            case ev.Swapped() | ev.Detonated(by_hand=True):
                self.report.moves += 1
                self._longest_gap, self._moved_at = self.longest_idle, self.ticks
                mech.count_move(self)
            case ev.Blasted(colour, cells):
                mech.energise(self, colour, len(cells), cells)
            case ev.Restarted():
                self.report.restarts += 1

    def _run_boss_effects(self) -> None:
        """Set off the boss's effects that are due."""
        for colour, effect in self.boss_effects.items():
            if not self.ticks % effect.every:
                self.events.append(ev.Unleashed(colour))
                effect.act(self)

    def _count(self, deed: Deed, colour: Colour) -> None:
        if (mission := self.mission_wanted) and mission.counts(deed, colour):
            self.mission = replace(mission, progress=mission.progress + 1)
            if not self.mission_wanted:
                self.events.append(ev.MissionDone())

    def _finish(self, outcome: ev.Outcome) -> None:
        self.outcome = outcome
        self.events.append(ev.Finished(outcome))
