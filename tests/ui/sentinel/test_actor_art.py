from functools import partial
from itertools import combinations

import pygame
import pytest
from pygame import FRect, Surface

from triptych.sentinel import TUNING
from triptych.sentinel.colours import COLOURS
from triptych.ui.draw.canvas import Canvas
from triptych.ui.sentinel.art.actors import boss, enemy, mech, wreck
from triptych.ui.sentinel.art.bosses import BODIES, body_at
from triptych.ui.sentinel.art.puppet import WALK_FRAMES
from triptych.ui.sentinel.art.scenery import ZONE_NAMES, draw_scenery, draw_weather, zone_of

pytestmark = pytest.mark.usefixtures("window")

FRAMES = {"walk": WALK_FRAMES, "idle": 4, "attack": 3, "hurt": 1}
BOSSES = {body: partial(boss, body, COLOURS) for body in BODIES}
ACTORS = {"mech": mech} | BOSSES | {colour: partial(enemy, colour) for colour in COLOURS}
UNPAINTED = (1, 255, 2)


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def lane(zone, area, travelled=0.0):
    canvas = Canvas(Surface((640, 360)))
    canvas.surface.fill(UNPAINTED)
    draw_scenery(canvas, area, zone, travelled)
    draw_weather(canvas, area, zone, 700)
    canvas.present()
    return canvas


@pytest.mark.parametrize("name", ACTORS)
def test_an_actors_frames_differ_and_have_one_size(name):
    sizes = set()
    for pose, count in FRAMES.items():
        frames = [ACTORS[name](pose, frame, 1.5) for frame in range(count)]
        assert len({pixels(frame) for frame in frames}) == count
        sizes |= {frame.size for frame in frames}
    assert len(sizes) == 1


@pytest.mark.parametrize("names", [COLOURS, BODIES])
def test_enemies_can_be_told_apart_by_silhouette(names):
    masks = [pygame.mask.from_surface(ACTORS[name]("idle", 0, 1.0)) for name in names]
    for first, second in combinations(masks, 2):
        (width, height), (other_width, other_height) = first.get_size(), second.get_size()
        shared = first.overlap_area(second, ((width - other_width) // 2, height - other_height))
        assert shared / (first.count() + second.count() - shared) < 0.7


@pytest.mark.parametrize("body", BODIES)
def test_each_further_effect_shows_on_a_boss(body):
    looks = {pixels(boss(body, COLOURS[:count], "idle", 0, 1.0)) for count in range(1, 7)}
    assert len(looks) == 6


def test_any_five_bosses_in_a_row_have_five_bodies():
    bodies = [body_at(level, TUNING) for level in (*range(10, 301, 10), *range(301, 320))]
    assert all(len(set(bodies[first : first + 5])) == 5 for first in range(len(bodies) - 4))


def test_the_wreck_lies_lower_than_the_mech():
    assert 0 < wreck(1.0).get_bounding_rect().h < mech("idle", 0, 1.0).height * 0.6


def test_the_zone_changes_every_fifty_levels_until_the_last():
    assert [zone_of(level) for level in (1, 50, 51, 300, 301, 5000)] == [0, 0, 1, 5, 6, 6]


@pytest.mark.parametrize("area", [FRect(0, 0, 1280, 216), FRect(90, 40, 333, 360)])
@pytest.mark.parametrize("zone", range(len(ZONE_NAMES)))
def test_scenery_covers_its_area_and_nothing_else(zone, area):
    canvas = lane(zone, area, 12345.6)
    painted = pygame.mask.from_threshold(canvas.surface, UNPAINTED, (1, 1, 1))
    painted.invert()
    box = canvas.rect(area)
    assert painted.get_bounding_rects() == [box]
    assert painted.count() == box.w * box.h


def test_zones_differ_and_scroll():
    area = FRect(0, 0, 1280, 216)
    views = [lane(zone, area, far) for zone in range(len(ZONE_NAMES)) for far in (0, 50)]
    assert len({pixels(view.surface) for view in views}) == len(views)
