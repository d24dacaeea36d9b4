"""The numbers of the rules, by rules version. Times are ticks; health and distance, thousandths.

A replay names the version that it was played under. To retune, add a version; never edit one.
A table's defaults are version 1's.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType

from triptych.core.ticks import SECOND
from triptych.sentinel import bosses
from triptych.sentinel.colours import Colour
from triptych.sentinel.enemies import Attack, Kind
from triptych.sentinel.items import ITEMS_1, PRIZES_1, ROLES_1, STARTING_ITEMS_1, Role
from triptych.sentinel.missions import MISSIONS_1, Deed, MissionKind
from triptych.sentinel.rig import Item


@dataclass(frozen=True, slots=True)
class BoardTable:
    """The board's timings, the reach of its bonuses, and the rules of removal."""

    swap_ticks: int = 6
    wave_ticks: int = 15
    shuffle_ticks: int = 30
    shuffle_tries: int = 100
    dynamite_reach: int = 1
    bomb_reach: int = 2
    removal_level: int = 10
    removals: int = 3
    removal_ticks: int = 900


@dataclass(frozen=True, slots=True)
class LaneTable:
    """The lane's length and crowding, and the strength of the statuses."""

    length: int = 1_000_000
    first_spawn: int = 60
    most_small: int = 10
    mark_percent: int = 25
    slow_percent: int = 50
    weaken_percent: int = 25


@dataclass(frozen=True, slots=True)
class LevelTable:
    """How levels grow with their number. A tuple is a polynomial in it, constant first."""

    health: tuple[int, ...] = (10_000, 900, 5)
    damage: tuple[int, ...] = (1000, 150)
    boss_health_percent: tuple[int, ...] = (3000, 80)  # which stops growing at the last level
    bounty: tuple[int, ...] = (19, 1)
    slowest_spawn: int = 210
    quickest_spawn: int = 150
    levels_a_spawn_tick: int = 3
    boss_spawn_percent: int = 150
    boss_every: int = 10
    levels_an_effect: int = 50
    last: int = 300
    steps_over_level: int = 2  # the combination is the shorter of these two
    steps_over_root: int = 6
    first_colours: int = 2
    levels_a_colour: int = 2


@dataclass(frozen=True, slots=True)
class PayTable:
    """What kills, wins and missions pay. Credits are in bounties, the level's unit."""

    drop_percent: int = 50
    drop: int = 2
    win: int = 4
    boss_win: int = 12
    mission: int = 5
    levels_a_boss_crystal: int = 2
    items_offered: int = 3
    # A mission pays by the frontier when it is issued, or else by the first level played with it.
    mission_by_frontier: bool = False


@dataclass(frozen=True, slots=True)
class ScarTable:
    """What a lost fight takes off an unbeaten boss, in percent of its full health."""

    share_percent: int = 50  # of what the attempt took off
    death_percent: int = 10
    most_percent: int = 90
    on_retreat: bool = False  # whether a retreat earns the share too
    least_moves: int = 0  # for a death to earn its own part
    most_idle_ticks: int | None = None  # likewise: the longest time without a move


@dataclass(frozen=True, slots=True)
class SkillTable:
    """The mech's base figures, and what skills cost and give.

    A price is multiplied by the rank that it buys.
    """

    base_damage: int = 1
    base_health: int = 100
    power_credits: int = 10
    hull_credits: int = 10
    efficiency_credits: int = 100
    efficiency_crystals: int = 4
    class_credits: int = 50
    class_crystals: int = 1
    hull_percent: int = 10
    class_percent: int = 2
    power_an_energy: int = 10
    least_cost: int = 3
    most_potency: int = 300
    reset_level: int = 10
    refund_percent: int = 90


@dataclass(frozen=True, slots=True)
class Tuning:
    """Every number and table of one version of Sentinel's rules."""

    board: BoardTable
    lane: LaneTable
    levels: LevelTable
    pay: PayTable
    scars: ScarTable
    skills: SkillTable
    enemies: Mapping[Colour, Kind]
    boss: Kind
    boss_effects: Mapping[Colour, bosses.BossEffect]
    items: Mapping[str, Item]
    starting_items: tuple[str, ...]  # the first four are equipped
    prizes: tuple[str, ...]  # in the order that bosses offer them
    roles: Mapping[str, Role]  # the first is the default
    missions: Mapping[Deed, MissionKind]


_ENEMIES_1: Mapping[Colour, Kind] = {
    "yellow": Kind("Skitter", "Fast, and bites hard. It never shoots.",
                   health=80, speed=2000, shot=None, blow=Attack(3, 120)),
    "red": Kind("Spitter", "Keeps its distance, and shoots twice as often.",
                health=80, stops_at=600_000, shot=Attack(1, 120), blow=None),
    "green": Kind("Shellback", "Has a shield of 40% of its health.", speed=1000, shield=40),
    "blue": Kind("Phaser", "Its attacks pass through your shields.", pierces=True),
    "brown": Kind("Bloater", "Bursts when it dies, and hurts you at any range.", death_blast=3),
    "violet": Kind("Matron", "When it dies, it shields all its allies.",
                   health=120, speed=1000, death_shield=10),
}  # fmt: skip

# The boss's shots reach the whole lane, or rooting it as it entered would make it harmless.
# Without the frenzy, the best healing and charging loadouts outlast it for over ten minutes.
_BOSS_1 = Kind(
    "Boss", "Its shots grow by a quarter every 30 s, and from 3:00 double each minute.",
    speed=1000, stops_at=500_000, reach=1_000_000, warm_up=300, shot=Attack(2, 180), blow=None,
    rage_percent=25, rage_ticks=30 * SECOND, frenzy_minute=3,
)  # fmt: skip

_BOSS_EFFECTS_1: Mapping[Colour, bosses.BossEffect] = {
    "yellow": bosses.Lock("Lock", 10 * SECOND, at_once=True),
    "red": bosses.Strike("Strike", 10 * SECOND, 5),
    "green": bosses.Mend("Mend", SECOND, 5),
    "blue": bosses.Ward("Ward", 2 * SECOND, 10),
    "brown": bosses.Purge("Purge", 10 * SECOND),
    "violet": bosses.Drain("Drain", 15 * SECOND),
}

_TUNING_1 = Tuning(
    BoardTable(), LaneTable(), LevelTable(), PayTable(), ScarTable(), SkillTable(),
    enemies=_ENEMIES_1,
    boss=_BOSS_1,
    boss_effects=_BOSS_EFFECTS_1,
    items={item.id: item for item in ITEMS_1},
    starting_items=STARTING_ITEMS_1,
    prizes=PRIZES_1,
    roles={role.feature.id: role for role in ROLES_1},
    missions=MISSIONS_1,
)  # fmt: skip

_TUNING_2 = replace(
    _TUNING_1,
    pay=PayTable(mission_by_frontier=True),
    scars=ScarTable(on_retreat=True, least_moves=3, most_idle_ticks=15 * SECOND),
)

RULES_VERSION = 2
TUNINGS: Mapping[int, Tuning] = MappingProxyType({1: _TUNING_1, 2: _TUNING_2})
TUNING = TUNINGS[RULES_VERSION]
