"""The mech. It is large, so only its legs are drawn anew for each frame."""

from collections.abc import Iterator
from functools import partial

from triptych.ui.draw.theme import SENTINEL, mix
from triptych.ui.sentinel.art.puppet import (
    Layer,
    Motion,
    limb,
    painted,
    part,
    placed,
    rigid,
    shaded,
)

_MECH = "actors/mech"
_SOOT = (74, 62, 104)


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
        mix(SENTINEL, _SOOT, 0.2),
    )
