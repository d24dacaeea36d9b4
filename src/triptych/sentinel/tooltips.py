"""What an item or a class does, in words made from its own row and the player's numbers."""

from triptych.sentinel.build import Build
from triptych.sentinel.effects import phrase_all
from triptych.sentinel.items import Role
from triptych.sentinel.rig import Item, Scale, Trigger

_WHEN: dict[Trigger, str] = {
    "full": "When full",
    "big_match": "On a match of four or more",
    "second": "Each second",
}


def cost_text(item: Item, scale: Scale) -> str:
    """Word what an item needs in order to fire: `7 yellow energy`, `8 moves`, `Always on`."""
    if not scale.cost:
        return "Always on"
    return f"{scale.cost} {item.colour} energy" if item.colour else f"{scale.cost} moves"


def sentences(item: Item, scale: Scale) -> list[str]:
    """Describe an item, with a sentence for each trigger and one for any energy bonus."""
    lines = [f"{_WHEN[on]}, {phrase_all(effects, scale)}." for on, effects in item.on.items()]
    if bonus := item.energy:
        which = f"{bonus.colour} match" if bonus.colour else "match"
        lines.append(f"Each {which} gives {bonus.amount} more energy.")
    return lines


def power_text(build: Build, role: Role, rank: int) -> str:
    """Word the bonus that a class's power gives at `rank`."""
    percent = rank * build.tuning.skills.class_percent
    if role.earns:
        return f"+{percent:,}% credits"
    return f"+{percent:,}% damage to {f'{role.colour} enemies' if role.colour else 'bosses'}"
