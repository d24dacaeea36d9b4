"""How each of the five bosses' bodies stands, walks and strikes. They face left.

They are large, so only their limbs are drawn anew for each frame.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from math import atan2, degrees, hypot
from types import MappingProxyType

from triptych.sentinel.colours import Colour
from triptych.sentinel.tuning import Tuning
from triptych.ui.draw.canvas import Point
from triptych.ui.sentinel.art.gear import Outfit
from triptych.ui.sentinel.art.palette import TINTS
from triptych.ui.sentinel.art.puppet import Layer, Motion, limb, painted, part, placed, shaded


def _curve(controls: Sequence[Point], steps: int) -> list[Point]:
    """Return points along a Bézier curve, with both of its ends."""

    def at(share: float) -> Point:
        points = controls
        while len(points) > 1:
            points = [
                (ax + (bx - ax) * share, ay + (by - ay) * share)
                for (ax, ay), (bx, by) in pairwise(points)
            ]
        return points[0]

    return [at(step / steps) for step in range(steps + 1)]


def _facing(start: Point, end: Point) -> float:
    """Return the angle that points a part, drawn facing left, from `start` to `end`."""
    return degrees(atan2(start[1] - end[1], start[0] - end[0]))


def _chain(link: str, spine: Sequence[Point], sizes: Sequence[float]) -> str:
    """Draw one link at each point but the last, each lying over the one before."""
    return "".join(
        placed(link, *start, _facing(start, end), (size, size))
        for (start, end), size in zip(pairwise(spine), sizes, strict=True)
    )


def _taper(spine: Sequence[Point], width: float, paint: str) -> str:
    """Draw a shape that is `width` across at the start of `spine`, and a point at its end."""
    sides: tuple[list[str], list[str]] = [], []
    for index, ((x, y), (next_x, next_y)) in enumerate(pairwise(spine)):
        half = width * (1 - index / len(spine)) / 2 / hypot(next_x - x, next_y - y)
        for side, reach in zip(sides, (half, -half), strict=True):
            side.append(f"{x - (next_y - y) * reach:.1f} {y + (next_x - x) * reach:.1f}")
    tip = f"{spine[-1][0]:.1f} {spine[-1][1]:.1f}"
    return f'<path d="M{"L".join([*sides[0], tip, *reversed(sides[1])])}Z" {paint}/>'


def _brute(outfit: Outfit, motion: Motion) -> Iterator[Layer]:
    """Draw the body that lumbers on four legs, and bites."""
    get, hide = partial(part, outfit.file), outfit.hide
    x, y = body = -4 * motion.strike, 2 * motion.bounce() + 2 * motion.strike
    head = x - 3 * motion.strike, y + 2 * motion.bounce(0.25) + 3 * min(motion.strike, 0)

    def foreleg(root: float, lag: float, rest: float) -> str:
        dx, dy = motion.foot(lag, -13, 9, rest)
        foot = root - 6 + dx
        lower = get("forearm")
        if "yellow" in outfit.colours:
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
    yield outfit.piece("body", body, "veins")
    yield Layer(painted(hindleg(58, 0.75, 6), hide), (22, -78, 90, 0))
    yield from outfit.worn("green", (68, -74), (x + 1.5 * motion.wave(0.2), y))
    yield from outfit.worn("red", (6, -122), (x + 9 * max(motion.strike, 0), y))
    yield from outfit.worn("brown", (48, -98), body)
    yield Layer(painted(foreleg(-14, 0, 8), hide), (-60, -106, 30, 0))
    yield from outfit.worn("blue", (4, -83), (x, y + motion.bounce(0.15)))
    yield from outfit.collar(body)
    yield from outfit.worn("yellow", (-60, -52), body)
    gape = 6 + 3 * motion.wave(0.1) + 24 * max(motion.strike, 0) + 9 * min(motion.strike, 0)
    yield Layer(painted(placed(get("jaw"), -56, -69, -gape), hide), (-112, -84, -46, -28), head)
    yield outfit.piece("head", head, "eyes")
    yield from outfit.worn("violet", (-72, -102), head)


def _stinger(outfit: Outfit, motion: Motion) -> Iterator[Layer]:
    """Draw the body that scuttles on six legs behind its claws, and whips its tail over."""
    get, hide, strike = partial(part, outfit.file), outfit.hide, motion.strike
    x, y = body = -3 * strike, 1.2 * motion.bounce() + 2 * strike

    def legs(lag: float, offset: float) -> str:
        drawn = ""
        for index, (hip, reach, bend) in enumerate(((54, 98, -1), (24, 58, -1), (8, -20, 1))):
            dx, dy = motion.foot(lag + index / 2, -13, 9)
            foot = reach + offset + dx, dy
            drawn += limb(get("thigh"), get("shin"), (x + hip, y - 38), foot, (27, 43), bend)
        return drawn

    def claw(root: Point, wrist: Point, angle: float, lag: float) -> str:
        at = wrist[0] + x - 2 * strike, wrist[1] + y + 2.5 * motion.wave(lag)
        gape = 12 + 7 * motion.wave(lag) - 22 * strike
        pincer = placed(get("finger"), -14, 5, -gape) + get("claw")
        arm = limb(get("arm"), get("arm"), (root[0] + x, root[1] + y), at, (24, 24), -1)
        return arm + placed(pincer, *at, angle)

    sway = 3 * motion.wave(0.3)
    tip = 50 - 10 * strike + sway, -143 + 4 * max(strike, 0)
    tail = _curve(((66 + x, y - 58), (118, -72), (104 + sway, -146), tip), 8)
    whip = _chain(get("joint"), tail, [1.12 - 0.045 * index for index in range(8)])
    whip += placed(get("sting"), tip[0] + 4, tip[1], 6 - 14 * strike)
    far = shaded(legs(0.5, -22) + claw((-36, -62), (-70, -84), 32, 0.5))
    yield Layer(painted(far, hide), (-119, -132, 96, 0))
    yield Layer(painted(whip, hide), (-2, -160, 120, -24))
    yield from outfit.worn("green", (50, -78), (x + 1.5 * motion.wave(0.2), y), 0.7, -12)
    yield from outfit.worn("brown", (32, -84), body, 0.7, -8)
    yield outfit.piece("body", body, "veins")
    yield from outfit.worn("red", (4, -92), (x + 7 * max(strike, 0), y), 0.8)
    yield Layer(painted(legs(0, 0), hide), (-44, -68, 119, 0))
    yield from outfit.worn("blue", (42, -68), body, 0.7)
    yield from outfit.collar(body)
    yield from outfit.worn("yellow", (2, -46), body, 0.85)
    yield outfit.piece("head", body, "eyes")
    yield from outfit.worn("violet", (-50, -86), body, 0.8, -18)
    yield Layer(painted(claw((-26, -44), (-64, -27), -4, 0), hide), (-119, -62, -12, 0))


def _wyrm(outfit: Outfit, motion: Motion) -> Iterator[Layer]:
    """Draw the body that rears up, humps itself along the ground, and darts its head."""
    get, hide, strike = partial(part, outfit.file), outfit.hide, motion.strike
    heave = (5 if motion.walking else 1.5) * motion.wave()
    x, y = head = 2 * motion.wave(0.2) - 7 * strike, 2 + 1.5 * motion.wave(0.45) + 3 * strike
    hump, neck = (0, -0.75 * heave), (x / 2, y / 2)
    spine = [
        *_curve(((100, -50 + heave), (112, -24), (98, -2), (80, -20)), 6)[:-1],
        *_curve(((80, -20), (66, -80 - heave), (34, -84 - heave), (20, -36)), 8)[:-1],
        *_curve(((20, -36), (8, -10), (-44, -12), (-32, -58)), 6)[:-1],
        *_curve(((-32, -58), (-26, -80), (x - 12, y - 104), (x - 42, y - 122)), 5),
    ]
    sizes = [min(0.42 + 0.045 * index, 1.1, 2 - 0.047 * index) for index in range(len(spine) - 1)]
    coils = placed(get("fin"), *spine[0], -100 + 2 * heave, (0.8, 0.8))
    for first, last in ((7, 14), (20, 23)):  # along the back, but not inside its bends
        coils += _chain(get("spike"), spine[first : last + 1], sizes[first:last])
    coils += _chain(get("ring"), spine, sizes)
    yield from outfit.worn("green", (64, -58), hump, 0.85, -4)
    yield from outfit.worn("brown", (44, -74), hump, 0.8, -10)
    yield outfit.piece("frill", head)
    yield Layer(painted(coils, hide), (-72, -146, 119, 0))
    yield from outfit.worn("blue", (50, -54), hump, 0.66)
    yield from outfit.collar(neck)
    yield from outfit.worn("red", (-10, -22), (7 * max(strike, 0), 0), 0.8)
    yield from outfit.worn("yellow", (-50, -86), neck, 0.8, 14)
    gape = 12 + 4 * motion.wave(0.1) + 22 * max(strike, 0) + 16 * min(strike, 0)
    yield Layer(painted(placed(get("jaw"), -50, -109, -gape), hide), (-112, -124, -34, -68), head)
    yield outfit.piece("head", head, "eyes")
    yield from outfit.worn("violet", (-66, -132), head, 0.6, -8)


def _drifter(outfit: Outfit, motion: Motion) -> Iterator[Layer]:
    """Draw the body that floats in a coiled shell, and lashes out with its tentacles."""
    get, hide, strike = partial(part, outfit.file), outfit.hide, motion.strike
    x, y = shell = 6 + 3 * strike, (3 if motion.walking else 2) * motion.wave()
    head = x - 7 * strike, y + motion.wave(0.2)

    def tentacle(root: Point, middle: Point, tip: Point, lag: float) -> str:
        near, far = 11 * motion.wave(lag), 7 * motion.wave(lag + 0.3)
        end = tip[0] + far / 2 - 5 * strike, tip[1] + far * 0.6 - 8 * max(strike, 0)
        bends = (middle[0] + near / 2, root[1] + near), (middle[0] - near / 2, middle[1] - near)
        spine = _curve((root, *bends, end), 12)
        return (
            placed(get("barb"), *spine[-2], _facing(*spine[-2:]))
            + _taper(spine, 17, 'fill="url(#skin)" stroke="$ink"')
            + "".join(
                f'<circle cx="{sx:.1f}" cy="{sy:.1f}" r="{2.6 - index * 0.3:.1f}" fill="$glow"/>'
                for index, (sx, sy) in enumerate(spine[3:11:2])
            )
        )

    far = (
        tentacle((-48, -74), (-96, -70), (-92, -112), 0.5)
        + tentacle((-42, -54), (-66, -14), (-98, -40), 0.75)
        + tentacle((-4, -48), (-6, 0), (44, -18), 0.1)
    )
    near = (
        tentacle((-46, -64), (-76, -40), (-100, -76), 0)
        + tentacle((-34, -50), (-44, 2), (-84, -18), 0.3)
        + tentacle((-16, -50), (-34, -8), (4, -14), 0.6)
    )
    yield Layer(painted(shaded(far) + near, hide), (-124, -134, 64, 4), head)
    yield from outfit.worn("green", (68, -66), (x + 1.5 * motion.wave(0.2), y), 0.8, 4)
    yield from outfit.worn("brown", (56, -108), shell, 0.78, 4)
    yield outfit.piece("body", shell, "veins")
    yield from outfit.worn("red", (20, -122), (x + 7 * max(strike, 0), y), 0.82)
    yield from outfit.worn("blue", (52, -48), shell, 0.62, -14)
    yield from outfit.collar(shell)
    yield from outfit.worn("yellow", (15, -47), shell, 0.85)
    yield outfit.piece("head", head, "eyes")
    yield from outfit.worn("violet", (-48, -106), head, 0.8, -22)


def _colossus(outfit: Outfit, motion: Motion) -> Iterator[Layer]:
    """Draw the body that stamps along upright, swinging its fists, and throws a punch."""
    get, hide, strike = partial(part, outfit.file), outfit.hide, motion.strike
    x, y = body = -5 * strike, 2 + 2 * motion.bounce() + 2 * abs(strike)
    head = x - 2 * strike, y + 1.2 * motion.bounce(0.25)
    swing = (14 if motion.walking else 2) * motion.wave(0.25)

    def leg(hip: float, lag: float, rest: float) -> str:
        dx, dy = motion.foot(lag, -13, 9, rest)
        bones = limb(get("thigh"), get("shin"), (hip + x, y - 52), (hip + dx, dy - 9), (24, 23), 1)
        return bones + placed(get("foot"), hip + dx, dy)

    def arm(shoulder: Point, fist: Point) -> str:
        root = shoulder[0] + x, shoulder[1] + y
        return limb(get("arm"), get("forearm"), root, (fist[0], fist[1] + y), (35, 44), -1)

    lead = -70 - swing * 0.6 - 22 * strike, -48 - 44 * max(strike, 0)
    far = shaded(leg(-4, 0.5, -14)) + arm((-26, -104), lead)
    yield Layer(painted(far, hide), (-119, -130, 36, 0))
    yield from outfit.worn("green", (50, -84), (x + 1.5 * motion.wave(0.2), y), 0.85, 22)
    yield from outfit.worn("brown", (42, -112), body, 0.78, 10)
    yield Layer(painted(leg(22, 0, 10), hide), (-20, -66, 58, 0))
    yield outfit.piece("body", body, "veins")
    yield from outfit.collar(body)
    yield from outfit.worn("yellow", (-10, -60), body, 0.85)
    yield from outfit.worn("red", (16, -130), (x + 7 * max(strike, 0), y), 0.8)
    yield Layer(painted(arm((28, -108), (40 + swing + 8 * strike, -38)), hide), (-6, -136, 96, -8))
    yield from outfit.worn("blue", (34, -104), body, 0.66)
    yield outfit.piece("head", head, "eyes")
    yield from outfit.worn("violet", (-42, -134), head, 0.58, -10)


_BODIES: Mapping[str, Callable[[Outfit, Motion], Iterator[Layer]]] = MappingProxyType(
    {
        "brute": _brute,
        "stinger": _stinger,
        "drifter": _drifter,
        "colossus": _colossus,
        "wyrm": _wyrm,
    }
)
BODIES = tuple(_BODIES)


def body_at(level: int, tuning: Tuning) -> str:
    """Return which body a level's boss has. A level with no boss gets the next one's."""
    table = tuning.levels
    earlier = (min(level, table.last) - 1) // table.boss_every + max(level - table.last, 0)
    return BODIES[earlier % len(BODIES)]


def boss_layers(body: str, colours: tuple[Colour, ...], motion: Motion) -> Iterator[Layer]:
    return _BODIES[body](Outfit(f"bosses/{body}", colours), motion)
