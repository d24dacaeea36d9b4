"""How each of the six enemies stands, walks and strikes. They face left."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from types import MappingProxyType

from triptych.sentinel.colours import Colour
from triptych.ui.sentinel.art.puppet import Motion, cord, limb, part, placed, shaded, symbol


def _skitter(motion: Motion) -> str:
    """Draw the Skitter, which scuttles on two sets of three legs, and pounces."""
    get = partial(part, "actors/skitter")
    x, y = -3 - 5 * motion.strike, -21 + 0.8 * motion.bounce() + min(motion.strike, 0) * 3

    def legs(lag: float, offset: float) -> str:
        drawn = ""
        for index, (hip, reach, bend) in enumerate(((-8, -25, 1), (-3, 3, -1), (4, 27, -1))):
            dx, dy = motion.foot(lag + index / 2, -6, 6)
            foot = reach + offset + dx, dy
            drawn += limb(get("thigh"), get("shin"), (x + hip, y + 6), foot, (13, 17), bend)
        return drawn

    gape = 8 * motion.wave(0.1) + 30 * abs(motion.strike)
    fangs = placed(get("fang"), -15, 5, -gape, (1, -1)) + placed(get("fang"), -17, 2, gape)
    abdomen = get("abdomen") + symbol("yellow", 15, -1, 7.5)
    return (
        shaded(legs(0.5, 9))
        + placed(get("thorax"), x, y)
        + legs(0, -2)
        + placed(abdomen, x + 4, y - 2, -12 + 3 * motion.wave(0.2) - 4 * motion.strike)
        + placed(fangs + get("head"), x - 11, y, -8 * motion.strike)
    )


def _spitter(motion: Motion) -> str:
    """Draw the Spitter, which struts like a wading bird, its head darting with each step."""
    get = partial(part, "actors/spitter")
    x, y = 5, -30 + 1.5 * motion.bounce()
    head_x = -11 + 3 * motion.bounce(0.25) - 9 * motion.strike
    head_y = -61 + motion.bounce(0.1) + 4 * max(motion.strike, 0)

    def leg(lag: float, rest: float) -> str:
        dx, dy = motion.foot(lag, -11, 10, rest)
        bones = limb(get("thigh"), get("shin"), (x + 6, y + 8), (x + 3 + dx, dy - 2), (14, 15), -1)
        return bones + placed(get("foot"), x + 3 + dx, dy, 2.5 * dy)

    neck = f"M{x - 7} {y - 2}C{x - 27} {y - 12} {head_x + 12} {head_y + 16} {head_x + 2} {head_y}"
    swell = 1 + 0.07 * motion.wave() - 0.4 * motion.strike
    return (
        shaded(leg(0.5, -7))
        + cord(neck, 8.5, "$dark")
        + placed(cord(neck, 5, "$base"), -1, -0.5)
        + placed(get("body") + symbol("red", -2, -3, 7), x, y, 3 * motion.wave())
        + leg(0, 5)
        + placed(get("sac"), head_x - 2, head_y + 11, 0, (swell, swell))
        + placed(get("head"), head_x, head_y, 8 - 16 * motion.strike)
    )


def _shellback(motion: Motion) -> str:
    """Draw the Shellback, which plods one foot at a time under a rocking shell."""
    get = partial(part, "actors/shellback")

    def leg(x: float, lag: float) -> str:
        dx, dy = motion.foot(lag, -5, 4)
        return placed(get("leg"), x + dx, dy, -dx * 1.5 if dy else 0)

    shell = get("shell") + symbol("green", 3, -30.3, 9)
    sink = 0.9 * motion.bounce()
    rock = (2 * motion.wave() if motion.walking else 0) - 3 * motion.strike
    head_y = -20 + 1.5 * motion.bounce(0.25)
    return (
        shaded(leg(-20, 0.5) + leg(14, 0.75))
        + leg(-11, 0)
        + leg(24, 0.25)
        + placed(get("head"), -29 - 5 * motion.strike, head_y, 12 * motion.strike)
        + placed(shell, 2, sink, rock)
    )


def _phaser(motion: Motion) -> str:
    """Draw the Phaser, which floats with ribbons that ripple behind it."""
    get = partial(part, "actors/phaser")
    x, y = -2 - 6 * motion.strike, -44 + (3 if motion.walking else 1.6) * motion.wave()
    trail = 13 if motion.walking else 4 + 8 * motion.strike
    ribbons = ""
    for index, (root, length) in enumerate(((-10, 22), (13, 21), (6, 28), (-2, 31))):
        near, far = 5 * motion.wave(index * 0.22), 5 * motion.wave(index * 0.22 + 0.35)
        tip = f"{root + trail + far:.1f} {10 + length}"
        bend, waist = root + near - 2, root + trail / 2 - far
        ribbons += (
            f'<path d="M{root - 4} 10C{bend - 5:.1f} 22 {waist - 3:.1f} {length + 2} {tip}'
            f'C{waist + 3:.1f} {length} {bend + 4:.1f} 22 {root + 5} 10Z"'
            f' fill="{"$base" if index < 2 else "url(#lamp)"}"/>'
        )
    reach = 5 * motion.strike
    figure = (
        ribbons
        + shaded(placed(get("hand"), -17 - reach, 5 + motion.wave(0.3), 20 + 6 * reach))
        + get("hood")
        + symbol("blue", 9.5, 0, 7)
        + placed(get("hand"), -9 - 2 * reach, 14 - reach + 1.5 * motion.wave(0.2), 6 * reach)
    )
    motes = placed(get("mote"), 27, -50 + 4 * motion.wave(0.3))
    motes += placed(get("mote"), 31, -34 + 3 * motion.wave(0.6), 0, (0.7, 0.7))
    return motes + placed(figure, x, y, -(5 if motion.walking else 0) - 7 * motion.strike)


def _bloater(motion: Motion) -> str:
    """Draw the Bloater, which waddles and wobbles like a full skin of water."""
    get = partial(part, "actors/bloater")

    def leg(x: float, lag: float) -> str:
        dx, dy = motion.foot(lag, -5, 5)
        return placed(get("leg"), x + dx, dy)

    body = get("body") + symbol("brown", 12, -21, 9)
    for index, (x, y, size) in enumerate(((24, -37, 1.1), (7, -39, 0.8), (29, -20, 0.75))):
        size *= 1 + 0.14 * motion.wave(index / 3)
        body += placed(get("boil"), x, y, 0, (size, size))
    squash = 0.04 * motion.bounce() + 0.12 * motion.strike
    roll = (8 * motion.wave() if motion.walking else 0) - 7 * motion.strike
    figure = placed(placed(body, 0, 14), 0, -21, roll, (1 + squash, 1 - squash))
    return shaded(leg(-9, 0.5)) + leg(10, 0) + figure


def _matron(motion: Motion) -> str:
    """Draw the Matron, which glides on the points of legs hidden by her gown."""
    get = partial(part, "actors/matron")
    legs = ""
    for index, x in enumerate((-12, -3, 6, 16)):
        dx, dy = motion.foot(index * 0.3, -3.5, 3)
        legs += placed(get("leg"), x + dx, dy, -3 * dx)
    rise = 0.9 * motion.wave()
    swing = 5 * motion.wave(0.2) + (-70 if motion.strike < 0 else 28) * motion.strike
    bust = (
        shaded(placed(get("arm"), -5, -13, swing + 24))
        + get("bust")
        + placed(get("head"), -2, -23, 3 * motion.wave(0.3))
        + placed(get("arm"), 0, -10, swing - 6)
    )
    gown = get("gown") + symbol("violet", 1, -24, 8)
    sway = 2.5 * motion.wave(0.15) if motion.walking else 0
    return (
        legs
        + placed(placed(gown, 0, 42), 0, -42 + rise, sway)
        + placed(bust, -1, -42 + rise, -10 * motion.strike - sway / 2)
    )


@dataclass(frozen=True, slots=True)
class Creature:
    """How one kind of enemy is drawn, and how large it is."""

    draw: Callable[[Motion], str]
    height: int
    reach: int  # to either side of its feet


CREATURES: Mapping[Colour, Creature] = MappingProxyType(
    {
        "yellow": Creature(_skitter, height=48, reach=50),
        "red": Creature(_spitter, height=72, reach=48),
        "green": Creature(_shellback, height=56, reach=53),
        "blue": Creature(_phaser, height=70, reach=42),
        "brown": Creature(_bloater, height=64, reach=39),
        "violet": Creature(_matron, height=84, reach=40),
    }
)
