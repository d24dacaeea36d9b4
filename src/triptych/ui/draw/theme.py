"""Colours, type sizes and easing."""

Colour = tuple[int, int, int]

GROUND: Colour = (0x0B, 0x0E, 0x1A)
PANEL: Colour = (0x14, 0x19, 0x30)
RAISED: Colour = (0x1E, 0x25, 0x45)
HAIRLINE: Colour = (0x32, 0x3B, 0x69)
TEXT: Colour = (0xEE, 0xF1, 0xFF)
QUIET: Colour = (0x9A, 0xA3, 0xCC)
STACK: Colour = (0x35, 0xD6, 0xF0)
SENTINEL: Colour = (0xFF, 0xA6, 0x3D)
DUEL: Colour = (0xB9, 0x8C, 0xFF)
GOOD: Colour = (0x4B, 0xE3, 0x9A)
DANGER: Colour = (0xFF, 0x54, 0x70)
GOLD: Colour = (0xFF, 0xD8, 0x4D)
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)

SMALL, BODY, LARGE, TITLE, HUGE = 14, 18, 24, 36, 64

GRID_WIDTH, GRID_HEIGHT = 1280, 720
MARGIN = 64
EASE_TICKS = 9  # 150 ms


def mix(first: Colour, second: Colour, amount: float) -> Colour:
    """Blend two colours. An `amount` of 0 gives the first, and 1 the second."""
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(first, second, strict=True))
    return red, green, blue


WELL = mix(GROUND, PANEL, 0.45)  # a hollow in a card
FAINT = mix(QUIET, PANEL, 0.35)


def hex_of(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return low if value < low else high if value > high else value


def ease_out(progress: float) -> float:
    return 1 - (1 - clamp(progress)) ** 3


def ease_in_out(progress: float) -> float:
    progress = clamp(progress)
    return progress * progress * (3 - 2 * progress)


def approach(value: float, target: float, rate: float = 0.35) -> float:
    """Move `value` toward `target` by one tick of easing, and return it.

    At the default rate it has arrived, to the eye, in EASE_TICKS.
    """
    value += (target - value) * rate
    return target if abs(target - value) < 0.004 else value
