"""The night sky and the city of blocks behind every screen."""

import math
import random

import pygame
from pygame import Surface

from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.sprites import Size, art_source, clear_surface, from_shapes, from_svg, sprite
from triptych.ui.draw.theme import DUEL, GRID_HEIGHT, GROUND, SENTINEL, STACK, Colour, hex_of, mix

_GRAIN = 128
_WINDOW_LIGHTS = (STACK, STACK, DUEL, SENTINEL)
_DRIFTERS = ("0,0 3,0 3,1 2,1 2,2 1,2 1,1 0,1", "0,0 2,0 2,1 3,1 3,2 1,2 1,1 0,1",
             "0,0 1,0 1,1 3,1 3,2 0,2", "0,0 2,0 2,2 0,2")  # fmt: skip


def draw_backdrop(canvas: Canvas, age: int, drifters: bool) -> None:
    """Draw the sky and the city, and with `drifters` the outlines that fall as `age` grows."""
    width, height = size = canvas.surface.size
    canvas.blit(_scene(size, canvas.scale), (0, 0))
    for index in range(9 if drifters else 0):
        picture = _drifter(index, canvas.length(10 + index % 3 * 5))
        fallen = (index * 0.37 + age * (0.00007 + index % 3 * 0.00004)) % 1
        x = ((index * 0.618 + 0.04) % 1) * width - picture.width / 2
        canvas.blit(picture, (x, fallen * height * 0.72), 0.2 * math.sin(fallen * math.pi))


@sprite
def _scene(size: Size, scale: float) -> Surface:
    width, height = size
    dice = random.Random(7)
    sky = from_svg(art_source("sky").template, (320, 180))
    scene = pygame.transform.smoothscale(sky, size).convert()
    for _ in range(150):
        spot = dice.random() * width, dice.random() ** 1.6 * height * 0.75
        star = _star(max(3, round(dice.choice((4, 4, 5, 8)) * scale)))
        star.set_alpha(dice.randrange(50, 200))
        scene.blit(star, spot)
    stretch = height / scale / GRID_HEIGHT
    _skyline(scene, dice, round(14 * scale), round(17 * stretch), (30, 36, 82), lit=0.035)
    _skyline(scene, dice, round(22 * scale), round(9 * stretch), (19, 23, 54), lit=0.04)
    _skyline(scene, dice, round(34 * scale), round(4 * stretch), (12, 15, 32), lit=0.0)
    # A little grain keeps the dark gradients from showing bands.
    noise = bytes(value % 3 for value in dice.randbytes(_GRAIN * _GRAIN * 3))
    grain = pygame.image.frombytes(noise, (_GRAIN, _GRAIN), "RGB").convert()
    for y in range(0, height, _GRAIN):
        for x in range(0, width, _GRAIN):
            scene.blit(grain, (x, y), special_flags=pygame.BLEND_RGB_ADD)
    return scene


def _skyline(
    scene: Surface, dice: random.Random, cell: int, tallest: int, colour: Colour, lit: float
) -> None:
    cell = max(cell, 3)
    seam, gap = mix(colour, GROUND, 0.3), max(1, cell // 16)
    blocks, run = 0, 0
    for x in range(-cell // 2, scene.width, cell):
        if run == 0:
            from_centre = abs(x / scene.width - 0.5) * 2  # the city rises toward the edges
            blocks = max(1, round(tallest * (0.35 + 0.65 * from_centre) * dice.uniform(0.4, 1.15)))
            run = dice.choice((1, 2, 2, 3))
        run -= 1
        pygame.draw.rect(scene, seam, (x, scene.height - blocks * cell, cell, blocks * cell))
        for row in range(1, blocks + 1):
            shade = mix(colour, dice.choice(_WINDOW_LIGHTS), 0.3) if dice.random() < lit else colour
            pygame.draw.rect(scene, shade, (x, scene.height - row * cell, cell - gap, cell - gap))


@sprite
def _star(size: int) -> Surface:
    star = clear_surface((size, size), (215, 225, 255))
    pygame.draw.aacircle(star, (215, 225, 255), (size // 2, size // 2), max(1, size // 5))
    return star


@sprite
def _drifter(index: int, cell: int) -> Surface:
    colour = hex_of(_WINDOW_LIGHTS[index % 3])
    points = _DRIFTERS[index % len(_DRIFTERS)]
    return from_shapes(
        f'<polygon points="{points}" fill="{colour}" fill-opacity="0.25" '
        f'stroke="{colour}" stroke-width="0.1" stroke-linejoin="round" transform="scale({cell}) '
        f'translate(2 2) rotate({index * 67}) translate(-1.5 -1)"/>',
        (4 * cell, 4 * cell),
    )
