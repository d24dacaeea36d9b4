"""The 36 items and the eight classes, as rows. A name ends in the rules version that brought it."""

from typing import NamedTuple

from triptych.core.ticks import SECOND
from triptych.sentinel.colours import COLOURS, Colour
from triptych.sentinel.effects import (
    Afflict,
    Barrier,
    BreakShields,
    Chance,
    Charge,
    Convert,
    Credits,
    Damage,
    Effect,
    Heal,
    Reflect,
    RestoreShields,
    Shield,
    Slay,
    Stance,
)
from triptych.sentinel.rig import EnergyBonus, Grows, Item, Rules
from triptych.sentinel.targets import (
    ALL,
    ATTACKER,
    NEXT,
    RANDOM,
    RANDOM_SMALL,
    Around,
    Closest,
    Every,
)
from triptych.sentinel.weapons import Gun, Missiles


class Role(NamedTuple):
    """One of the classes that a player chooses among.

    Its feature works like a fifth item. Its power is a skill, which helps whichever class is
    chosen.
    """

    feature: Item
    colour: Colour | None = None  # of the enemies that its power hurts more, and of its crystals
    slays_bosses: bool = False
    earns: bool = False


def _seconds(count: int) -> Grows:
    return Grows(count * SECOND)


def _full(*effects: Effect, big: Effect | None = None) -> Rules:
    return {"full": effects, "big_match": (big,)} if big else {"full": effects}


def _gun(*on_hit: Effect) -> Gun:
    return Gun(rounds=40, every=6, firings_stored=2, miss_percent=50, on_hit=(Damage(2), *on_hit))


def _missiles(*splash: Effect, rounds: int = 2) -> Missiles:
    on_hit = (Damage(15), *(splash or (_SPLASH,)))
    return Missiles(rounds=rounds, every=15, firings_stored=2, flight=30, on_hit=on_hit)


def _mirage(on_dodge: Effect) -> Stance:
    return Stance(_seconds(5), {"dodged": (on_dodge,)}, dodge_percent=33)


_NEAR = Around(150_000)
_SPLASH = Damage(5, _NEAR)
_PRISMS = ("Sun", "Ember", "Moss", "Tide", "Clay", "Dusk")
_SPECIALISTS = ("Gunner", "Bombardier", "Medic", "Bulwark", "Trapper", "Spotter")

ITEMS_1 = (
    Item("B1", "Rattler", "yellow", 7, _full(_gun())),
    Item("B2", "Twin Darts", "red", 6, _full(_missiles())),
    Item("B3", "Patch Kit", "green", 5, _full(Stance(5 * SECOND, {"second": (Heal(Grows(20)),)}))),
    Item("B4", "Buckler", "blue", 4, _full(Shield(Grows(100)))),
    Item("B5", "Tar Field", "brown", 5, _full(Afflict("root", _seconds(3), ALL))),
    Item("B6", "Spotlight", "violet", 4, _full(Afflict("mark", _seconds(3), Closest(3)))),
    Item("A1", "Skewer", "yellow", 8, _full(_gun(Chance(50, Damage(2, NEXT))))),
    Item("A2", "Leech", "red", 9, _full(_gun(Heal(Grows(10), of_missing=True)))),
    Item("A3", "Stitcher", "green", 9, _full(_gun(Heal(Grows(3))))),
    Item("A4", "Riveter", "blue", 9, _full(_gun(Shield(10, cap=100)))),
    Item("A5", "Stapler", "brown", 9, _full(_gun(Afflict("root", _seconds(3))))),
    Item("A6", "Tracer", "violet", 9, _full(_gun(Afflict("mark", _seconds(3))))),
    Item("A7", "Shellcracker", "red", 7, _full(_missiles(BreakShields(_NEAR), _SPLASH))),
    Item("A8", "Ghost Darts", "yellow", 7, _full(_missiles(Damage(5, _NEAR, piercing=True)))),
    Item("A9", "Mire Darts", "brown", 7,
         _full(_missiles(_SPLASH, Afflict("slow", _seconds(4), _NEAR)))),
    Item("A10", "Wilt Darts", "violet", 7,
         _full(_missiles(_SPLASH, Afflict("weaken", _seconds(4), _NEAR)))),
    Item("A11", "Sponge", "blue", 4, _full(Stance(_seconds(3), soak=100))),
    Item("A12", "Thunderclap", "brown", 5,
         _full(Stance(_seconds(3), {"attacked": (Afflict("stun", _seconds(3), ATTACKER),)}))),
    Item("A13", "Bramble", "blue", 6,
         _full(Shield(100), Stance(_seconds(5), {"attacked": (Reflect(50),)}))),
    Item("A14", "Burning Glass", "violet", 0, {"second": (Damage(3, Every(having="mark")),)}),
    Item("A15", "Grinder", "brown", 0, {"second": (Damage(3, Every(having="root")),)}),
    # At full strength it would fill the Moss Prism, whose green stones would fill it in turn.
    Item("A16", "Dynamo", "green", 6, _full(Charge(3, power_a_point=100, for_movers=1))),
    Item("E1", "Hailstorm", "yellow", 9,
         _full(_gun(Chance(50, Damage(1, _NEAR))), big=Afflict("root", _seconds(3), RANDOM))),
    Item("E2", "Hornet Nest", "red", 10,
         _full(_missiles(rounds=4), big=Afflict("mark", _seconds(3), RANDOM))),
    Item("E3", "Mirage Plate", "blue", 7,
         _full(_mirage(Shield(10, cap=100)), big=Shield(50, cap=100))),
    Item("E4", "Mirage Coil", "green", 7, _full(_mirage(Charge(1)), big=Charge(3))),
    Item("N1", "Grey Tide", "violet", 12, _full(Damage(25, ALL), big=Damage(6, ALL))),
    Item("N2", "Second Skin", "green", 9,
         _full(RestoreShields(), Stance(6 * SECOND, {"second": (Heal(Grows(30)),)}),
               big=Barrier())),
    *(
        Item(f"X{number}", f"{name} Prism", None, 8, _full(Convert(9, colour)),
             EnergyBonus(2, colour))
        for number, (name, colour) in enumerate(zip(_PRISMS, COLOURS, strict=True), 1)
    ),
    Item("X7", "Flywheel", None, 8, _full(Charge(3, itself_too=True)), EnergyBonus(1, None)),
    Item("X8", "Scrap Magnet", None, 8, _full(Credits(2), big=Credits(1))),
)  # fmt: skip

STARTING_ITEMS_1 = ("B1", "B2", "B3", "B4", "B5", "B6")
PRIZES_1 = (
    "A1", "A7", "X1", "A4", "A5", "A15", "A3", "A9", "X2", "A6", "A14", "A11", "A8", "X3", "A2",
    "A10", "A13", "X4", "A12", "A16", "X8", "X5", "E1", "E2", "X7", "X6", "E3", "E4", "N1", "N2",
)  # fmt: skip

ROLES_1 = (
    *(
        Role(Item(name.lower(), name, None, 0, energy=EnergyBonus(2, colour)), colour)
        for name, colour in zip(_SPECIALISTS, COLOURS, strict=True)
    ),
    Role(Item("prospector", "Prospector", None, 0, {"big_match": (Credits(1),)}), earns=True),
    Role(
        Item("slayer", "Slayer", None, 0, {"big_match": (Slay(RANDOM_SMALL),)}), slays_bosses=True
    ),
)
