"""The skill tree as a picture: where each skill is, and the branches between them."""

from pygame import FRect

from triptych.sentinel import COLOURS, Campaign
from triptych.sentinel.advice import Advice
from triptych.sentinel.skills import HULL, Skill, efficiency, power
from triptych.sentinel.units import short
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    FAINT,
    GOLD,
    GOOD,
    GROUND,
    HAIRLINE,
    PANEL,
    QUIET,
    RAISED,
    SENTINEL,
    SMALL,
    TEXT,
    WELL,
    WHITE,
    Colour,
    mix,
)
from triptych.ui.sentinel.art.palette import tint
from triptych.ui.sentinel.base.page import MAIN
from triptych.ui.sentinel.base.parts import Hotspot, draw_price, draw_skill_icon

_SIZE = 180, 68
_COLUMNS = [MAIN.x + x for x in (16, 228, 424, 620)]
_ROWS = [MAIN.y + 48 + 81 * row for row in range(6)]
_TRUNK = _COLUMNS[1] - 17


def lay_out(campaign: Campaign) -> dict[str, FRect]:
    """Return the area of each skill in the tree."""
    roles = campaign.tuning.roles
    places = {HULL: FRect((_COLUMNS[0], (_ROWS[2] + _ROWS[3]) / 2), _SIZE)}
    for colour, y in zip(COLOURS, _ROWS, strict=True):
        role = next(key for key, role in roles.items() if role.colour == colour)
        for key, x in zip((power(colour), efficiency(colour), role), _COLUMNS[1:], strict=True):
            places[key] = FRect((x, y), _SIZE)
    others = [key for key in roles if key not in places]
    for key, y in zip(others, (_ROWS[0], _ROWS[-1]), strict=True):
        places[key] = FRect((_COLUMNS[0], y), _SIZE)
    return places


def buy_corner(node: FRect) -> FRect:
    """Return the corner of a skill on which a click buys a rank."""
    return FRect(node.right - 36, node.y, 36, 36)


def colour_of(skill: Skill) -> Colour:
    return SENTINEL if skill.id == HULL else tint(skill.colour)


def draw_branches(canvas: Canvas, campaign: Campaign, places: dict[str, FRect]) -> None:
    canvas.card(MAIN)
    for title, x in zip(
        ("Hull and classes", "Power", "Efficiency", "Class power"), _COLUMNS, strict=True
    ):
        canvas.label(title, x + 2, MAIN.y + 27)
    hull, middles = places[HULL], [y + _SIZE[1] / 2 for y in _ROWS]

    def branch(key: str, area: FRect) -> None:
        grown = campaign.rank(key) > 0
        canvas.fill(area, mix(colour_of(campaign.skill(key)), PANEL, 0.2) if grown else HAIRLINE)

    branch(HULL, FRect(_TRUNK, middles[0] - 1.5, 3, middles[-1] - middles[0] + 3))
    branch(HULL, FRect(hull.right, hull.centery - 1.5, _TRUNK - hull.right, 3))
    for key, node in places.items():
        if node.x > hull.x:
            left = _TRUNK + 3 if node.x == _COLUMNS[1] else node.x - 16
            branch(key, FRect(left, node.centery - 1.5, node.x - left, 3))
        elif node is not hull:
            top, bottom = sorted((node.centery, hull.centery))
            branch(key, FRect(hull.centerx - 1.5, top, 3, bottom - top))


def draw_node(canvas: Canvas, spot: Hotspot, campaign: Campaign, key: str, selected: bool) -> None:
    area, skill, rank = spot.area, campaign.skill(key), campaign.rank(key)
    colour, ready = colour_of(skill), campaign.refusal(key) is None
    spot.draw_glow(canvas)
    canvas.pill(area, mix(PANEL, colour, 0.28 if ready else 0.08), 10, 1, PANEL if ready else WELL)
    canvas.outline(area, mix(RAISED, colour, 0.55 if ready else 0.15), 10)
    draw_skill_icon(canvas, skill, area.x + 26, area.y + 24, 36)
    x, name = area.x + 50, skill.name.split()[0]  # its column says the rest
    if skill.branch == "class":
        name = campaign.tuning.roles[key].feature.name
    canvas.text(name, x, area.y + 15, BODY - 2, TEXT, Face.DISPLAY, room=area.w - 84)
    canvas.text(
        f"Rank {short(rank)}", x, area.y + 33, SMALL, colour if rank else QUIET, Face.STRONG
    )

    plus = buy_corner(area).inflate(-12, -12)
    if needed := campaign.power_needed(key):
        canvas.icon("lock", *plus.center, 16, FAINT)
        canvas.text(f"Needs Power {needed:,}", area.x + 12, area.y + 54, SMALL, FAINT)
    else:
        draw_price(canvas, campaign, campaign.price(key), area.x + 12, area.y + 54)
    if ready:
        canvas.pill(plus, mix(GOOD, WHITE, 0.2), 7, 1, mix(GOOD, GROUND, 0.2))
        canvas.icon("plus", *plus.center, 16, GROUND)
    if selected:
        canvas.outline(area, WHITE, 10, 2)
    spot.draw_ring(canvas)


def draw_advice(canvas: Canvas, advice: Advice, places: dict[str, FRect]) -> None:
    """Pin a tag on the top edge of each skill that is advised."""
    words = "Save up" if advice.to_save else "Advised"
    width = canvas.measure(words, SMALL, Face.STRONG) + 16
    for key in advice.skills:
        node = places[key]
        tag = FRect(0, 0, width, 17).move_to(midright=(node.right - 34, node.y - 3))
        canvas.pill(tag, GOLD, 8)
        canvas.text(words, *tag.center, SMALL, GROUND, Face.STRONG, "centre")
