"""The seven places that the campaign crosses. Lengths are for a lane 216 units high."""

from dataclasses import dataclass
from typing import Literal

from triptych.ui.draw.theme import Colour

Veil = Literal["clouds", "aurora", "nebula"]
Floor = Literal["stones", "grass", "ice", "paving", "seams", "ripples"]


def _rgb(code: int) -> Colour:
    return code >> 16, code >> 8 & 255, code & 255


@dataclass(frozen=True, slots=True)
class Range:
    """One parallax layer: a ridge, and the landforms that stand along it in turn."""

    forms: tuple[str, ...]
    count: int  # in one tile
    size: float
    ridge: float  # how high its hills rise


@dataclass(frozen=True, slots=True)
class Zone:
    """The look of one place: its sky, colours, ranges of hills, ground and weather."""

    name: str
    sky: tuple[Colour, ...]  # from the top to the horizon
    heavens: str
    stars: int  # in each 1,000 units of width
    veil: Veil
    veil_colour: Colour
    haze: Colour  # what distance fades to
    rock: Colour  # the nearest layer
    light: Colour
    glow: Colour
    ranges: tuple[Range, Range, Range, Range]  # from far to near
    floor: Floor
    soil: Colour
    drift: tuple[float, float]  # of its weather, in units per tick
    flooded: bool = False


ZONES = (
    Zone(
        "Ember Mesa",
        tuple(map(_rgb, (0x231A52, 0x63307E, 0xD25A78, 0xFFB070))),
        "ringed-planet",
        stars=60,
        veil="clouds",
        veil_colour=_rgb(0xFFA58C),
        haze=_rgb(0xE2787C),
        rock=_rgb(0x33184A),
        light=_rgb(0xFFB884),
        glow=_rgb(0xFFC56B),
        ranges=(
            Range(("mesa", "butte", "mesa"), 7, 0.55, 14),
            Range(("mesa", "butte"), 4, 0.95, 12),
            Range(("arch", "hoodoo", "boulder", "hoodoo"), 5, 0.9, 12),
            Range(("cactus", "boulder", "boulder"), 9, 0.75, 6),
        ),
        floor="stones",
        soil=_rgb(0x6A3558),
        drift=(-0.35, -0.08),
    ),
    Zone(
        "Spore Forest",
        tuple(map(_rgb, (0x071D33, 0x0E4A5A, 0x2A8F82, 0x9BE3A8))),
        "two-moons",
        stars=70,
        veil="clouds",
        veil_colour=_rgb(0x7FE0C0),
        haze=_rgb(0x3FA38F),
        rock=_rgb(0x0A2236),
        light=_rgb(0x8FF0C8),
        glow=_rgb(0xFF9FDC),
        ranges=(
            Range(("parasol", "bell"), 16, 0.5, 24),
            Range(("parasol", "bell", "parasol"), 7, 0.85, 16),
            Range(("parasol", "bell"), 4, 1.2, 12),
            Range(("fern", "fern", "bell"), 13, 0.58, 7),
        ),
        floor="grass",
        soil=_rgb(0x1C4E58),
        drift=(-0.1, -0.12),
    ),
    Zone(
        "Glass Tundra",
        tuple(map(_rgb, (0x070C2A, 0x14265E, 0x2D56A0, 0x8FC0E8))),
        "pole-star",
        stars=150,
        veil="aurora",
        veil_colour=_rgb(0x52FFB8),
        haze=_rgb(0x5B86C6),
        rock=_rgb(0x16215A),
        light=_rgb(0xA8DCFF),
        glow=_rgb(0xE2F6FF),
        ranges=(
            Range(("peak",), 8, 0.6, 16),
            Range(("peak",), 4, 0.85, 12),
            Range(("crystal", "boulder"), 7, 0.8, 14),
            Range(("crystal", "boulder"), 9, 0.38, 6),
        ),
        floor="ice",
        soil=_rgb(0x4666A6),
        drift=(-0.45, 0.35),
    ),
    Zone(
        "Drowned City",
        tuple(map(_rgb, (0x20285A, 0x535A98, 0xB887B0, 0xFFCDBE))),
        "broken-moon",
        stars=40,
        veil="clouds",
        veil_colour=_rgb(0xF5C2D4),
        haze=_rgb(0xA88CB8),
        rock=_rgb(0x1B2148),
        light=_rgb(0xFFC8D0),
        glow=_rgb(0xFFE29A),
        ranges=(
            Range(("tower", "tower", "spire", "tower"), 30, 0.46, 3),
            Range(("tower", "spire", "tower"), 10, 0.8, 0),
            Range(("viaduct", "tower"), 4, 1.05, 0),
            Range(("lamp", "boulder", "boulder"), 8, 0.75, 2),
        ),
        floor="paving",
        soil=_rgb(0x424778),
        drift=(-0.2, -0.03),
        flooded=True,
    ),
    Zone(
        "Cinder Rift",
        tuple(map(_rgb, (0x14060F, 0x430F1E, 0x9C261F, 0xFF8A38))),
        "eclipse",
        stars=0,
        veil="clouds",
        veil_colour=_rgb(0xD8482A),
        haze=_rgb(0xA83422),
        rock=_rgb(0x190A16),
        light=_rgb(0xF0602E),
        glow=_rgb(0xFFB03A),
        ranges=(
            Range(("volcano", "butte"), 8, 0.52, 20),
            Range(("volcano",), 3, 1.05, 12),
            Range(("basalt", "snag", "basalt"), 7, 0.85, 12),
            Range(("snag", "boulder", "basalt"), 9, 0.55, 6),
        ),
        floor="seams",
        soil=_rgb(0x44222E),
        drift=(-0.15, -0.4),
    ),
    Zone(
        "Bone Desert",
        tuple(map(_rgb, (0x1C4A66, 0x4A8C90, 0xC4BC88, 0xFFD98A))),
        "twin-suns",
        stars=0,
        veil="clouds",
        veil_colour=_rgb(0xFFF0C0),
        haze=_rgb(0xE89C62),
        rock=_rgb(0x4A1E3C),
        light=_rgb(0xFFD590),
        glow=_rgb(0xFFF4DC),
        ranges=(
            Range(("pyramid",), 4, 0.7, 26),
            Range(("ribs", "pyramid"), 2, 0.85, 30),
            Range(("ribs", "skull"), 3, 1.05, 18),
            Range(("tusk", "boulder", "boulder"), 7, 0.6, 8),
        ),
        floor="ripples",
        soil=_rgb(0x80463F),
        drift=(-0.9, 0.03),
    ),
    Zone(
        "The Hive",
        tuple(map(_rgb, (0x06030F, 0x1C0B3C, 0x5C1C84, 0xF06AB8))),
        "black-hole",
        stars=190,
        veil="nebula",
        veil_colour=_rgb(0x7A48F0),
        haze=_rgb(0x82309A),
        rock=_rgb(0x110824),
        light=_rgb(0xD868E0),
        glow=_rgb(0x7DFFE0),
        ranges=(
            Range(("hive", "hive", "isle"), 15, 0.5, 16),
            Range(("isle", "hive"), 6, 0.95, 14),
            Range(("hive",), 3, 1.15, 12),
            Range(("eggs", "snag", "boulder"), 9, 0.68, 7),
        ),
        floor="seams",
        soil=_rgb(0x35205A),
        drift=(0.08, -0.2),
    ),
)
