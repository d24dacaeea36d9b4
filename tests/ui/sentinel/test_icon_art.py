from itertools import combinations
from typing import get_args

import pygame
import pytest

from triptych.sentinel.board import BONUSES, STONES
from triptych.sentinel.colours import COLOURS
from triptych.sentinel.enemies import Status
from triptych.sentinel.items import ITEMS_1, ROLES_1
from triptych.ui.sentinel.art.icons import class_icon, effect_icon, item_icon, status_icon
from triptych.ui.sentinel.art.palette import TINTS
from triptych.ui.sentinel.art.pieces import crystal, flash, orb, stone, symbol

pytestmark = pytest.mark.usefixtures("window")

FAMILIES = [
    (item_icon, [item.id for item in ITEMS_1]),
    (class_icon, [role.feature.id for role in ROLES_1]),
    (status_icon, get_args(Status)),
    (effect_icon, COLOURS),
    (stone, STONES + BONUSES),
    (symbol, COLOURS),
    (crystal, COLOURS),
    (orb, list(TINTS.values())),
]


@pytest.mark.parametrize("size", [13, 48, 97])
@pytest.mark.parametrize(("draw", "names"), FAMILIES)
def test_everything_has_a_picture_of_its_own(draw, names, size):
    pictures = [draw(name, size) for name in names]

    assert {picture.size for picture in pictures} == {(size, size)}
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == len(names)


def test_the_stones_weigh_alike_and_differ_in_shape():
    shapes = [pygame.mask.from_surface(flash(letter, 48)) for letter in STONES]
    areas = [shape.count() for shape in shapes]

    assert max(areas) < 1.6 * min(areas)
    for first, second in combinations(shapes, 2):
        shared = first.overlap_area(second, (0, 0))
        assert shared < 0.85 * (first.count() + second.count() - shared)
