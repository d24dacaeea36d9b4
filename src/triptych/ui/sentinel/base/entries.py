"""What the codex says about enemies, bosses, statuses and the board."""

from collections.abc import Callable
from functools import partial
from itertools import chain
from typing import NamedTuple

from pygame import Surface

from triptych.sentinel.board import BOMB, DYNAMITE, STONE_OF
from triptych.sentinel.colours import COLOURS
from triptych.sentinel.effects import Afflict, flattened
from triptych.sentinel.enemies import Enemy, Status
from triptych.sentinel.tuning import Tuning
from triptych.sentinel.units import points, seconds
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.sprites import art
from triptych.ui.draw.theme import DANGER, GOLD, SENTINEL, STACK, Colour
from triptych.ui.sentinel.art import icons, pieces
from triptych.ui.sentinel.art.palette import STEEL, tint
from triptych.ui.sentinel.base import vista
from triptych.ui.sentinel.base.forecast import Forecast

_ICON = 80


class CodexEntry(NamedTuple):
    """One card of the codex: a name, a picture and what is said of it."""

    name: str
    colour: Colour
    picture: Callable[[Canvas], Surface]
    lines: tuple[str, ...]
    figures: tuple[tuple[str, str], ...] = ()
    items: tuple[str, ...] = ()  # that cause it


def _sized(make: Callable[[int], Surface]) -> Callable[[Canvas], Surface]:
    return lambda canvas: make(canvas.length(_ICON))


def _line_icon(name: str, colour: Colour) -> Callable[[Canvas], Surface]:
    return lambda canvas: art(f"icons/{name}", (canvas.length(64),) * 2, colour)


def _figures(forecast: Forecast, enemy: Enemy) -> tuple[tuple[str, str], ...]:
    kind = enemy.kind
    amounts = {
        "Health": enemy.health,
        "Shield": enemy.shield,
        "Burst": kind.death_blast * forecast.level.damage,
    }
    return (
        *((label, points(amount)) for label, amount in amounts.items() if amount),
        *(
            (label, f"{points(forecast.damage(attack))} every {seconds(attack.every)}")
            for label, attack in (("Shot", kind.shot), ("Up close", kind.blow))
            if attack
        ),
    )


def enemies(tuning: Tuning, forecast: Forecast, age: int) -> list[CodexEntry]:
    """List the codex's entries for the enemies, with their numbers at the forecast's level."""
    return [
        CodexEntry(
            kind.name,
            tint(colour),
            partial(vista.enemy, colour=colour, zoom=1.1, age=age),
            (kind.trait,),
            _figures(forecast, forecast.enemies[colour]),
        )
        for colour, kind in tuning.enemies.items()
    ]


def boss_effects(tuning: Tuning, forecast: Forecast, age: int) -> list[CodexEntry]:
    """List the codex's entries for the boss effects."""
    return [
        CodexEntry(
            effect.name,
            tint(colour),
            _sized(partial(icons.effect_icon, colour)),
            (effect.describe(forecast.level.damage),),
        )
        for colour, effect in tuning.boss_effects.items()
    ]


def boss_rules(tuning: Tuning) -> tuple[str, ...]:
    """Return the sentences that say when bosses come and how scars work."""
    table, scars = tuning.levels, tuning.scars
    return (
        f"One comes every {table.boss_every} levels, and on every level past {table.last}. "
        f"They gain an effect every {table.levels_an_effect} levels.",
        tuning.boss.trait,
        f"Die or retreat, and it keeps {scars.share_percent}% of your damage as scars. "
        f"A death adds {scars.death_percent}% of its health if you made {scars.least_moves} moves "
        f"and never waited over {seconds(scars.most_idle_ticks or 0)}.",
        f"Scars stop at {scars.most_percent}%, and at 1% for each rank of Hull and Power.",
    )


def _causes(tuning: Tuning, status: Status) -> tuple[str, ...]:
    return tuple(
        item.id
        for item in tuning.items.values()
        for effect in flattened(chain(*item.on.values()))
        if isinstance(effect, Afflict) and effect.status == status
    )


def statuses(tuning: Tuning, forecast: Forecast, age: int) -> list[CodexEntry]:
    """List the codex's entries for the statuses that an enemy can have."""
    lane = tuning.lane
    meanings: dict[Status, tuple[Colour, str]] = {
        "root": (tint("brown"), "It cannot walk or strike, but can still shoot."),
        "mark": (tint("violet"), f"It takes {lane.mark_percent}% more damage."),
        "slow": (STACK, f"It walks {lane.slow_percent}% slower."),
        "weaken": (DANGER, f"Its attacks deal {lane.weaken_percent}% less damage."),
        "stun": (GOLD, "It can neither walk nor attack."),
    }
    together = (
        "Different statuses work together, and on bosses too.",
        "Repeating one keeps the longer time.",
    )
    return [
        *(
            CodexEntry(
                status.capitalize(),
                colour,
                _sized(partial(icons.status_icon, status)),
                (words,),
                items=_causes(tuning, status),
            )
            for status, (colour, words) in meanings.items()
        ),
        CodexEntry("Together", STEEL, _line_icon("info", STEEL), together),
    ]


def board(tuning: Tuning, forecast: Forecast, age: int) -> list[CodexEntry]:
    """List the codex's entries for the board's rules."""
    table, colour = tuning.board, COLOURS[age // 90 % len(COLOURS)]
    small, large = (2 * reach + 1 for reach in (table.dynamite_reach, table.bomb_reach))
    rows = (
        ("Stones", STEEL, _sized(partial(pieces.stone, STONE_OF[colour])),
         "Swap two neighbours to line up three or more.",
         "Each stone gives 1 energy to the items of its colour."),
        ("Dynamite", DANGER, _sized(partial(pieces.stone, DYNAMITE)),
         "Left by a match of four.",
         f"Pick it to blast {small}×{small} stones for their energy. Blasts chain."),
        ("Bomb", GOLD, _sized(partial(pieces.stone, BOMB)),
         "Left by a match of five or more.",
         f"Pick it to blast {large}×{large} stones. A blast is never a mistake."),
        ("Combination", SENTINEL, _line_icon("level", SENTINEL),
         "Match its colours in order, by hand, to win.",
         "A wrong match starts it again. Cascades do not count."),
        ("Free move", tint("green"), _line_icon("hint", tint("green")),
         "When no swap matches the colour you need, any swap is safe.",
         "If that colour leaves the board, the combination starts again."),
        ("Removal", STACK, _line_icon("remove", STACK),
         f"From level {table.removal_level}, Remove, or a right-click, destroys any piece.",
         f"You hold {table.removals}, and one returns every {seconds(table.removal_ticks)}."),
    )  # fmt: skip
    return [CodexEntry(name, ink, picture, tuple(lines)) for name, ink, picture, *lines in rows]
