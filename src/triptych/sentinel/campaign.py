"""The campaign: all that lasts from one fight to the next."""

import copy
from typing import Annotated, NamedTuple, Self

import msgspec
from msgspec import UNSET, Meta, UnsetType, field
from msgspec.structs import replace

from triptych.core.errors import BadValue, IllegalMove, check_whole, look_up, quoted
from triptych.core.rng import MAX_SEED, Rng, check_seed
from triptych.sentinel.build import SLOTS, Build
from triptych.sentinel.colours import COLOURS, Colour
from triptych.sentinel.fight import Fight
from triptych.sentinel.levels import MAX_LEVEL, Level, level_at
from triptych.sentinel.missions import Deed, Mission
from triptych.sentinel.scars import Scar, scar_from
from triptych.sentinel.skills import HULL, Price, Skill, power, skill_tree
from triptych.sentinel.tuning import RULES_VERSION, TUNINGS, Tuning
from triptych.sentinel.units import short

LOADOUTS = 5
_BOSS_STREAM, _FIGHT_STREAM, _MISSION_STREAM = range(3)
_TREES = {version: skill_tree(tuning) for version, tuning in TUNINGS.items()}
_MOST = (1 << 62) - 1  # that a save or a replay holds, so credits stop there

Count = Annotated[int, Meta(ge=0, le=_MOST)]
Slots = Annotated[tuple[str | None, ...], Meta(min_length=SLOTS, max_length=SLOTS)]


class Loadout(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A class and the items in the four slots, which can be saved and put back on."""

    role: str
    slots: Slots


class Totals(msgspec.Struct, forbid_unknown_fields=True):
    """A campaign's running counts, over all of its fights."""

    fights: Count = 0
    deaths: Count = 0
    ticks: Count = 0
    kills: Count = 0
    credits: Count = 0
    missions: Count = 0


class Award(NamedTuple):
    """What a fight brought, beyond the credits earned in it."""

    first_win: bool = False
    crystals: int = 0  # of each colour
    paid: Mission | None = None
    mission_credits: int = 0
    issued: Mission | None = None
    scar: Scar | None = None  # before any limit; None unless it was lost to an unbeaten boss


class Campaign(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    """A player's progress: levels won, money, skills, items and mission.

    It is what a save slot stores. A refused change raises, and changes nothing.
    """

    seed: int
    rules: int = RULES_VERSION
    frontier: Annotated[int, Meta(ge=1, le=MAX_LEVEL)] = 1  # the lowest level not yet won
    credits: Count = 0
    crystals: dict[Colour, Count] = field(default_factory=lambda: dict.fromkeys(COLOURS, 0))
    ranks: dict[str, Count] = {}
    spent_credits: Count = 0
    spent_crystals: dict[Colour, Count] = field(default_factory=lambda: dict.fromkeys(COLOURS, 0))
    extra_damage: Count = 0  # from missions
    extra_health: Count = 0
    items: list[str]
    picks: Count = 0  # of an item, still to be made
    role: str
    slots: Slots
    loadouts: Annotated[tuple[Loadout | None, ...], Meta(min_length=LOADOUTS, max_length=LOADOUTS)]
    mission: Mission | None = None
    last_deed: Deed | None = None
    scars: Annotated[int, Meta(ge=0, le=100)] = 0  # on the boss at the frontier, in percent
    totals: Totals = field(default_factory=Totals)
    practice: bool | UnsetType = UNSET  # keeps its fights out of the records; stored only if set

    def __post_init__(self) -> None:
        check_seed(self.seed)
        if self.rules not in TUNINGS:
            raise BadValue(f"there is no version {self.rules} of Sentinel's rules")
        if set(self.crystals) != set(COLOURS) or set(self.spent_crystals) != set(COLOURS):
            raise BadValue("crystals must have each of the six colours")
        for skill in self.ranks:
            self.skill(skill)
        if len(set(self.items) & set(self.tuning.items)) != len(self.items):
            raise BadValue(f"{quoted(self.items)} has an unknown item, or one twice")
        for loadout in filter(None, (self.loadout, *self.loadouts)):
            look_up("class", loadout.role, self.tuning.roles)
            equipped = [key for key in loadout.slots if key is not None]
            if len(set(equipped) & set(self.items)) != len(equipped):
                raise BadValue(f"{quoted(loadout.slots)} has an item twice, or one not owned")

    @property
    def tuning(self) -> Tuning:
        return TUNINGS[self.rules]

    @property
    def skills(self) -> dict[str, Skill]:
        return _TREES[self.rules]

    @property
    def loadout(self) -> Loadout:
        return Loadout(self.role, self.slots)

    @property
    def build(self) -> Build:
        """The mech as it would go into a fight now."""
        table = self.tuning.skills
        damage, health = (
            table.base_damage + self.extra_damage,
            table.base_health + self.extra_health,
        )
        return Build(self.tuning, self.role, self.slots, dict(self.ranks), damage, health)

    def copy(self) -> Self:
        return copy.deepcopy(self)

    # Skills

    def skill(self, key: str) -> Skill:
        return look_up("skill", key, self.skills)

    def rank(self, key: str) -> int:
        return self.ranks.get(key, 0)

    def price(self, key: str, count: int = 1) -> Price:
        """Add up the next `count` ranks. Crystals of any one colour are of the most plentiful."""
        skill = self.skill(key)
        times = count * (2 * self.rank(key) + count + 1) // 2  # rank k costs k times the first
        richest = max(COLOURS, key=self.crystals.__getitem__) if skill.crystals else None
        return Price(skill.credits * times, skill.crystals * times, skill.colour or richest)

    def power_needed(self, key: str) -> int:
        """Give the Power that an Efficiency's next rank waits for, or 0 if nothing holds it."""
        skill = self.skill(key)
        if skill.branch != "efficiency" or skill.colour is None:
            return 0
        needed = self.rank(key) * self.tuning.skills.power_an_energy
        return needed if self.rank(power(skill.colour)) < needed else 0

    def refusal(self, key: str) -> str | None:
        """Return why a skill's next rank cannot be bought, or None if it can."""
        credits, crystals, colour = self.price(key)
        if needed := self.power_needed(key):
            return f"it needs {colour} Power {needed:,}"
        if credits > self.credits:
            return f"it needs {short(credits - self.credits)} more credits"
        if colour and crystals > self.crystals[colour]:
            return f"it needs {short(crystals - self.crystals[colour])} more {colour} crystals"
        return None

    def buy(self, key: str, count: int = 1) -> None:
        """Buy `count` ranks of a skill. Raises IllegalMove, buying none, if any is refused."""
        check_whole("the number of ranks", count, 1)
        if count > 1 and (most := self.affordable(key, count)) < count:
            raise IllegalMove(
                f"only {most} of {count} ranks of {self.skill(key).name} can be bought"
            )
        for _ in range(count):
            self._buy(key)

    def affordable(self, key: str, most: int) -> int:
        """Count the ranks of a skill that could be bought in a row, up to `most`."""
        trial, count = self.copy(), 0
        while count < most and trial.refusal(key) is None:
            trial._buy(key)
            count += 1
        return count

    @property
    def refund(self) -> int:
        """The credits that resetting the skills would give back."""
        return self.spent_credits * self.tuning.skills.refund_percent // 100

    def reset_skills(self) -> None:
        """Sell every rank, for all of the crystals and most of the credits that were spent."""
        if self.frontier < (level := self.tuning.skills.reset_level):
            raise IllegalMove(f"skills can be reset from level {level}")
        self.credits = min(self.credits + self.refund, _MOST)
        self.crystals = {c: self.crystals[c] + self.spent_crystals[c] for c in COLOURS}
        self.ranks, self.spent_credits, self.spent_crystals = {}, 0, dict.fromkeys(COLOURS, 0)

    # Equipment

    def equip(self, slot: int, key: str | None) -> None:
        """Put an owned item in a slot, counted from 0, or empty the slot with None.

        An item that is already in another slot changes places with this slot's.
        """
        check_whole("a slot", slot, 0, SLOTS - 1)
        if key is not None and key not in self.items:
            raise IllegalMove(f"you do not own {self._item_name(key)}")
        displaced = self.slots[slot]
        slots = [displaced if key and other == key else other for other in self.slots]
        slots[slot] = key
        self.slots = tuple(slots)

    def choose_role(self, role: str) -> None:
        """Change the mech's class."""
        look_up("class", role, self.tuning.roles)
        self.role = role

    def save_loadout(self, index: int) -> None:
        check_whole("a loadout", index, 0, LOADOUTS - 1)
        self.loadouts = (*self.loadouts[:index], self.loadout, *self.loadouts[index + 1 :])

    def use_loadout(self, index: int) -> None:
        check_whole("a loadout", index, 0, LOADOUTS - 1)
        if (loadout := self.loadouts[index]) is None:
            raise IllegalMove("nothing is saved in that loadout")
        self.role, self.slots = loadout.role, loadout.slots

    @property
    def offer(self) -> list[str]:
        """The items to pick one of, after a boss."""
        unowned = [key for key in self.tuning.prizes if key not in self.items]
        return unowned[: self.tuning.pay.items_offered] if self.picks else []

    def pick(self, key: str) -> None:
        """Take one of the items on `offer`."""
        if key not in self.offer:
            raise IllegalMove(f"{self._item_name(key)} is not on offer")
        self.items.append(key)
        self.picks -= 1

    # Missions

    @property
    def mission_done(self) -> bool:
        return self.mission is not None and self.mission.done(self.tuning.missions)

    def mission_credits(self, level: int) -> int:
        """Return the credits for finishing a mission that pays by `level`."""
        return self.build.credits(self.tuning.pay.mission, self.level(level))

    def discard_mission(self) -> None:
        if self.mission is None:
            raise IllegalMove("there is no mission to discard")
        self.mission = None

    # Fights

    def level(self, number: int) -> Level:
        return level_at(check_whole("a level", number, 1), self.tuning)

    def boss_colours(self, number: int) -> tuple[Colour, ...]:
        """Return the colours of the effects that a level's boss has.

        They depend only on the seed and the level, so a retry meets the same ones.
        """
        drawn = self._stream(_BOSS_STREAM, number).sample(COLOURS, self.level(number).boss_effects)
        return tuple(colour for colour in COLOURS if colour in drawn)

    def scar_percent(self, number: int) -> int:
        """Return the percentage of its health that a level's boss starts without.

        Only the boss at the frontier has scars, and each Hull and Power rank lets 1% of them count.
        """
        allowed = self.rank(HULL) + sum(self.rank(power(colour)) for colour in COLOURS)
        return min(self.scars, allowed) if number == self.frontier else 0

    @property
    def last_regular_level(self) -> int | None:
        """The highest level won that has no boss, which is the best to farm. None if none."""
        won = range(min(self.frontier - 1, self.tuning.levels.last), 0, -1)
        return next((number for number in won if not self.level(number).has_boss), None)

    def fight(self, number: int | None = None) -> Fight:
        """Start a fight at a level, by default the frontier. A locked one raises IllegalMove.

        The campaign does not change until the fight is given to `settle`.
        """
        number = self.frontier if number is None else number
        level, mission = self.level(number), self.mission
        if number > self.frontier:
            raise IllegalMove(f"level {quoted(number)} is locked: win level {self.frontier} first")
        if mission and mission.level is None:  # as version 1 issues them
            # The frontier cannot have moved since, as any fight would have set the level.
            by_frontier = self.tuning.pay.mission_by_frontier
            mission = replace(mission, level=self.frontier if by_frontier else number)
        return Fight(
            self.build,
            level,
            self._fight_seed(),
            boss_colours=self.boss_colours(number),
            scar_percent=self.scar_percent(number),
            removes=self.frontier >= self.tuning.board.removal_level,
            mission=mission,
        )

    def settle(self, fight: Fight) -> Award:
        """Take in what a fight earned, once. One that is not over counts as a retreat."""
        if fight.seed != self._fight_seed():
            raise IllegalMove("that fight is already settled, or is another campaign's")
        totals, report = self.totals, fight.report
        totals.fights += 1
        totals.ticks += fight.ticks
        totals.kills += report.kills
        self._earn(report.credits)
        self.mission = fight.mission
        totals.deaths += fight.outcome == "defeated"
        if fight.outcome == "won":
            return self._pay_mission(self._open_next(fight.level))
        return self._scar(fight)

    def _buy(self, key: str) -> None:
        if reason := self.refusal(key):
            raise IllegalMove(f"{self.skill(key).name} cannot be bought: {reason}")
        credits, crystals, colour = self.price(key)
        self.ranks[key] = self.rank(key) + 1
        self.credits -= credits
        self.spent_credits = min(self.spent_credits + credits, _MOST)
        if colour:
            self.crystals[colour] -= crystals
            self.spent_crystals[colour] += crystals

    def _earn(self, credits: int) -> None:
        self.credits = min(self.credits + credits, _MOST)
        self.totals.credits = min(self.totals.credits + credits, _MOST)

    def _scar(self, fight: Fight) -> Award:
        if not (fight.level.has_boss and fight.level.number == self.frontier):
            return Award()
        scar = scar_from(fight)
        self.scars = min(self.scars + sum(scar), self.tuning.scars.most_percent)
        return Award(scar=scar)

    def _open_next(self, level: Level) -> Award:
        if level.number != self.frontier:
            return Award()
        self.frontier, self.scars = min(self.frontier + 1, MAX_LEVEL), 0
        crystals = level.has_boss * level.number // self.tuning.pay.levels_a_boss_crystal
        self.crystals = {colour: count + crystals for colour, count in self.crystals.items()}
        self.picks += level.has_boss and level.number <= self.tuning.levels.last
        return Award(first_win=True, crystals=crystals)

    def _pay_mission(self, award: Award) -> Award:
        """After a win, pay a mission that is done, or issue one if there is none."""
        if (mission := self.mission) is None:
            self.mission = self._draw_mission()
            self.last_deed = self.mission.deed
            return award._replace(issued=self.mission)
        if not (self.mission_done and mission.level):
            return award
        stat, credits = self.tuning.missions[mission.deed].stat, self.mission_credits(mission.level)
        self.extra_damage += stat == "damage"
        self.extra_health += stat == "health"
        self.crystals[mission.crystals] += mission.level
        self._earn(credits)
        self.totals.missions += 1
        self.mission = None
        return award._replace(paid=mission, mission_credits=credits)

    def _draw_mission(self) -> Mission:
        rng, kinds = self._stream(_MISSION_STREAM, self.totals.fights), self.tuning.missions
        deed = rng.choice([deed for deed in kinds if deed != self.last_deed])
        source = kinds[deed].colours
        colour = rng.choice(self.level(self.frontier).colours if source == "enemies" else COLOURS)
        level = self.frontier if self.tuning.pay.mission_by_frontier else None
        return Mission(deed, colour if source else None, crystals=colour, level=level)

    def _fight_seed(self) -> int:
        return self._stream(_FIGHT_STREAM, self.totals.fights).next64()

    def _stream(self, purpose: int, index: int) -> Rng:
        return Rng(Rng(Rng(self.seed).next64() + (index << 2 | purpose) & MAX_SEED).next64())

    def _item_name(self, key: str) -> str:
        if key not in self.tuning.items:
            raise BadValue(f"there is no item {quoted(key)}")
        return self.tuning.items[key].name


def new_campaign(seed: int = 0) -> Campaign:
    """Start a campaign at level 1, with the starting items and no skills."""
    tuning = TUNINGS[RULES_VERSION]
    return Campaign(
        seed=seed,
        items=list(tuning.starting_items),
        role=next(iter(tuning.roles)),
        slots=tuning.starting_items[:SLOTS],
        loadouts=(None,) * LOADOUTS,
    )
