"""A recorded stretch of a campaign: one fight, or many with all that is done between them."""

import copy
from collections.abc import Iterable
from typing import Self

import msgspec

from triptych.core.errors import BadValue, IllegalMove, quoted
from triptych.core.options import Value
from triptych.core.record import InputLog, Result, Run, input_list
from triptych.core.text import digest
from triptych.sentinel import events as ev
from triptych.sentinel.campaign import Award, Campaign
from triptych.sentinel.fight import Fight
from triptych.sentinel.modes import CAMPAIGN, GAME, Mode, mode_named
from triptych.sentinel.orders import FIGHT, carry_out


class Game:
    """A recorded run of Sentinel: the fights that its mode covers, and the orders between them."""

    def __init__(self, campaign: Campaign, mode: Mode = CAMPAIGN, /, **options: Value) -> None:
        chosen = mode.resolve(options)
        self._start, self.campaign = campaign.copy(), campaign.copy()
        self.mode, self._options = mode, mode.recorded(chosen)
        level, self.through = mode.course(chosen)
        self.fight: Fight | None = self.campaign.fight(level) if level else None  # the latest
        self.ranked = bool(mode.ranking) and campaign.practice is not True
        self.award = Award()  # of the last fight that ended
        self.steps = self.levels_won = 0
        self._log = InputLog()

    @classmethod
    def from_run(cls, run: Run) -> Self:
        """Make the game that a record starts from."""
        campaign = run.setup_as(Campaign)
        if (campaign.seed, campaign.rules) != (run.seed, run.rules):
            raise BadValue("its set-up has another seed or rules version than its run")
        return cls(campaign, mode_named(run.mode), **run.options)

    @property
    def fighting(self) -> bool:
        return self.fight is not None and self.fight.outcome is None

    @property
    def over(self) -> bool:
        if self.fighting or self.campaign.frontier <= self.through:
            return False
        return not (self.through and self.campaign.offer)  # the last boss's item is still to pick

    @property
    def ticks(self) -> int:
        return self.steps

    def tick(self, inputs: Iterable[str] = ()) -> list[ev.Event]:
        """Advance a sixtieth of a second. A refused input raises, and changes nothing.

        A move that the board does not allow is no error: it gets a `Refused` event.
        """
        given = inputs if type(inputs) is list else input_list(inputs)
        if given and not all(isinstance(text, str) for text in given):
            raise BadValue(f"inputs are strings, not {quoted(given)}")
        fight = self.fight
        if fight and not fight.outcome:
            events = fight.tick(given)
            if fight.outcome:
                self.award = self.campaign.settle(fight)
                if fight.outcome == "won":
                    self.levels_won += self.award.first_win or not self.through
        elif self.over:
            return []
        else:
            events = self._carry_out(given) if given else []
        if given:
            self._log.add(self.steps, given)
        self.steps += 1
        return events

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.campaign, twin._log = self.campaign.copy(), self._log.copy()
        twin.fight = self.fight and self.fight.copy()
        return twin

    def record(self) -> Run:
        """Return the run so far, as a replay holds it."""
        start = self._start
        return Run(
            game=GAME,
            mode=self.mode.id,
            rules=start.rules,
            seed=start.seed,
            options=dict(self._options),
            setup=msgspec.json.decode(msgspec.json.encode(start)),
            steps=self.steps,
            inputs=self._log.text(),
        )

    def result(self) -> Result:
        """Return the run's figures so far."""
        now, start, fight = self.campaign.totals, self._start.totals, self.fight
        unsettled = fight.report if fight and self.fighting else None
        ending = fight.outcome if fight and not self.through else "won"
        result: Result = {
            "outcome": ending if ending and self.over else "stopped",
            "level": fight.level.number if fight else self.campaign.frontier,
            "levels_won": self.levels_won,
            "deaths": now.deaths - start.deaths,
            "kills": now.kills - start.kills + (unsettled.kills if unsettled else 0),
            "credits": now.credits - start.credits + (unsettled.credits if unsettled else 0),
            "ticks": self.steps,
            "items": list(self.campaign.items),
        }
        return {**result, "practice": True} if self.campaign.practice is True else result

    def fingerprint(self) -> str:
        """Digest the position. Replays store this, so what goes into it must never change."""
        campaign = self.campaign
        position: list[object] = [
            campaign.frontier, campaign.credits, campaign.scars, campaign.role, campaign.slots,
            sorted(campaign.ranks.items()), sorted(campaign.crystals.items()),
            campaign.extra_damage, campaign.extra_health,
        ]  # fmt: skip
        if fight := self.fight:
            position += [fight.board.cells, fight.combination.progress, fight.mech.health]
            position += [fight.rng.state, fight.mission and fight.mission.progress]
            position += [(rig.charge, rig.shield, rig.rounds) for rig in fight.mech.rigs]
            position += [(e.health, e.shield, e.ward, e.distance) for e in fight.lane.enemies]
        return digest(repr(position))

    def _carry_out(self, orders: list[str]) -> list[ev.Event]:
        campaign, fight = self.campaign.copy(), None
        for text in orders:
            if fight:
                raise IllegalMove(f"{quoted(text)} comes after the fight has begun")
            if match := FIGHT.fullmatch(text):
                fight = campaign.fight(int(match[1]))
            else:
                carry_out(campaign, text)
        self.campaign, self.fight = campaign, fight or self.fight
        return fight.events if fight else []


def new_game(
    seed: int = 0, *, mode: str = CAMPAIGN.id, campaign: Campaign | None = None, **options: Value
) -> Game:
    """Start a run, from a copy of `campaign` if that is given.

    In the campaign mode, `through=N` is every level up to N, and `level=N` is one fight, which
    gets a mech to suit it unless a campaign is given.
    """
    row = mode_named(mode)
    return Game(campaign or row.start(seed, row.resolve(options)), row, **options)
