"""The lane's backdrop: a sky, parallax layers and the ground, for each of seven zones."""

from pygame import FRect

from triptych.ui.draw.canvas import Canvas

ZONE_NAMES = (
    "Ember Mesa",
    "Spore Forest",
    "Glass Tundra",
    "Drowned City",
    "Cinder Rift",
    "Bone Desert",
    "The Hive",
)


def zone_of(level: int) -> int:
    return min(max(level - 1, 0) // 50, len(ZONE_NAMES) - 1)


def draw_scenery(canvas: Canvas, area: FRect, zone: int, travelled: float) -> None:
    canvas.fill(area, (70, 40, 90))
    canvas.fill(FRect(area.x, area.y + area.h * 0.8, area.w, area.h * 0.2), (30, 20, 44))


def draw_weather(canvas: Canvas, area: FRect, zone: int, age: int) -> None:
    """Small things adrift. `age` is in ticks."""
