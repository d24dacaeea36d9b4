"""The skill tree: each skill's name and price."""

from typing import Literal, NamedTuple

from triptych.sentinel.colours import COLOURS, Colour
from triptych.sentinel.tuning import Tuning

HULL = "hull"


def power(colour: Colour) -> str:
    """Return the id of a colour's Power skill."""
    return f"power_{colour}"


def efficiency(colour: Colour) -> str:
    """Return the id of a colour's Efficiency skill."""
    return f"efficiency_{colour}"


class Skill(NamedTuple):
    """A skill that can be bought rank by rank, and the price of its first rank."""

    id: str  # a class's power has the class's id
    name: str
    branch: Literal["hull", "power", "efficiency", "class"]
    credits: int  # times the rank bought, as are the crystals
    crystals: int = 0
    colour: Colour | None = None  # with crystals and no colour, it takes any one


class Price(NamedTuple):
    """What a purchase costs, in credits and in crystals of one colour."""

    credits: int
    crystals: int
    colour: Colour | None


def skill_tree(tuning: Tuning) -> dict[str, Skill]:
    """Build every skill of one rules version, by id."""
    table = tuning.skills
    skills = [Skill(HULL, "Hull", "hull", table.hull_credits)]
    for colour in COLOURS:
        name = colour.capitalize()
        skills += [
            Skill(power(colour), f"{name} Power", "power", table.power_credits, 0, colour),
            Skill(efficiency(colour), f"{name} Efficiency", "efficiency",
                  table.efficiency_credits, table.efficiency_crystals, colour),
        ]  # fmt: skip
    skills += [
        Skill(key, f"{role.feature.name}'s power", "class", table.class_credits,
              table.class_crystals, role.colour)
        for key, role in tuning.roles.items()
    ]  # fmt: skip
    return {skill.id: skill for skill in skills}
