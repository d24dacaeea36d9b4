"""The mech and the boss. They are large, so only their limbs are drawn anew for each frame."""

from collections.abc import Iterator, Mapping
from functools import partial
from types import MappingProxyType

from triptych.sentinel.colours import Colour
from triptych.ui.draw.theme import SENTINEL, mix
from triptych.ui.sentinel.art.palette import TINTS
from triptych.ui.sentinel.art.puppet import (
    Layer,
    Motion,
    limb,
    painted,
    part,
    placed,
    rigid,
    shaded,
    symbol,
)

_MECH, _BOSS = "actors/mech", "actors/boss"
_BOSS_HIDE = (74, 62, 104)  # dulls the body, so that an effect of the same colour stands out
_BADGES: Mapping[Colour, tuple[float, float, float]] = MappingProxyType(
    {  # where each effect's part wears its symbol, and how large
        "yellow": (-60.5, -29.5, 7.5),
        "red": (9, -143, 9),
        "green": (89, -128, 7),
        "blue": (-16, -84, 12),
        "brown": (44, -118, 7),
        "violet": (-79, -128, 7.5),
    }
)


def mech_layers(motion: Motion) -> Iterator[Layer]:
    get = partial(part, _MECH)
    kick = max(motion.strike, 0)
    x, y = -3.5 * motion.strike, 2 * motion.bounce() - 3 * min(motion.strike, 0)
    lag = y + 0.9 * motion.bounce(0.25)

    def leg(phase: float, rest: float) -> str:
        dx, dy = motion.foot(phase, 17, 11, rest)
        bones = limb(get("thigh"), get("shin"), (x - 4, y - 52), (dx - 3, dy - 8), (26, 28), 1)
        return bones + placed(get("foot"), dx - 2, dy, -dy * 0.8)

    yield rigid(_MECH, "pod", SENTINEL, (x - kick, lag))
    yield rigid(_MECH, "torso", SENTINEL, (x, y))
    yield Layer(painted(shaded(leg(0.5, 21)) + leg(0, -15), SENTINEL), (-42, -64, 42, 0))
    yield rigid(_MECH, "gun", SENTINEL, (x - 6 * kick, lag))
    yield rigid(_MECH, "shoulder", SENTINEL, (x - 2 * kick, y))


def wreck_markup() -> str:
    get = partial(part, _MECH)
    leg = limb(get("thigh"), get("shin"), (-14, -14), (-54, -9), (26, 28), 1)
    hull = get("torso") + get("shoulder") + get("scorch")
    return painted(
        shaded(placed(get("foot"), -52, -14, 70) + leg)
        + placed(placed(get("gun"), -20, 62), 28, -20, -32)
        + placed(placed(hull, 0, 76), 2, -21, 17)
        + placed(placed(get("pod"), 20, 110), -36, -11, -14)
        + get("rubble"),
        mix(SENTINEL, _BOSS_HIDE, 0.2),
    )


def boss_layers(colours: tuple[Colour, ...], motion: Motion) -> Iterator[Layer]:
    get = partial(part, _BOSS)
    tint = TINTS[colours[0]]
    hide = mix(tint, _BOSS_HIDE, 0.38)
    x, y = -4 * motion.strike, 2 * motion.bounce() + 2 * motion.strike
    body = x, y
    head = x - 3 * motion.strike, y + 2 * motion.bounce(0.25) + 3 * min(motion.strike, 0)

    def worn(colour: Colour, shift: tuple[float, float]) -> Iterator[Layer]:
        if colour in colours:
            yield rigid(_BOSS, colour, TINTS[colour], shift, symbol(colour, *_BADGES[colour]))

    def foreleg(root: float, lag: float, rest: float) -> str:
        dx, dy = motion.foot(lag, -13, 9, rest)
        foot = root - 6 + dx
        lower = get("forearm")
        if "yellow" in colours:
            lower += painted(get("shackle").replace("url(#skin)", "$base"), TINTS["yellow"])
        bones = limb(get("arm"), lower, (root + x, y - 80), (foot, dy - 9), (36, 38), -1)
        return bones + placed(get("paw"), foot, dy)

    def hindleg(root: float, lag: float, rest: float) -> str:
        dx, dy = motion.foot(lag, -13, 7, rest)
        foot = root + 4 + dx
        bones = limb(get("thigh"), get("shin"), (root + x, y - 56), (foot, dy - 7), (28, 27), 1)
        return bones + placed(get("paw"), foot, dy, 0, (0.8, 0.8))

    yield Layer(painted(shaded(foreleg(-34, 0.5, -12)), hide), (-80, -56, 8, 0))
    yield Layer(painted(shaded(hindleg(44, 0.25, -8)), hide), (12, -48, 76, 0))
    yield rigid(_BOSS, "body", hide, body, painted(get("veins"), tint))
    yield Layer(painted(hindleg(58, 0.75, 6), hide), (22, -78, 90, 0))
    yield from worn("green", (x + 1.5 * motion.wave(0.2), y))
    yield from worn("red", (x + 9 * max(motion.strike, 0), y))
    yield from worn("brown", body)
    yield Layer(painted(foreleg(-14, 0, 8), hide), (-60, -106, 30, 0))
    yield from worn("blue", (x, y + motion.bounce(0.15)))
    yield from worn("yellow", body)
    gape = 6 + 3 * motion.wave(0.1) + 24 * max(motion.strike, 0) + 9 * min(motion.strike, 0)
    yield Layer(painted(placed(get("jaw"), -56, -69, -gape), hide), (-112, -84, -46, -28), head)
    yield rigid(
        _BOSS, "head", hide, head, painted(get("eyes").replace("url(#lamp)", "$glow"), tint)
    )
    yield from worn("violet", head)
