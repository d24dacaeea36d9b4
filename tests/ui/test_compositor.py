"""Painting only the differences must give the picture that painting everything does."""

import random

import pygame

from triptych.ui.draw.compositor import Compositor


def test_repainting_the_differences_equals_painting_from_nothing(window):
    dice = random.Random(1)
    back = pygame.Surface((200, 120))
    back.fill((9, 20, 40))
    glass = pygame.Surface((60, 60), pygame.SRCALPHA)
    glass.fill((200, 100, 50, 130))

    def stroke():
        ink = dice.choice((glass, (dice.randrange(256), 0, 99)))
        part = 0, 0, dice.randint(1, 60), dice.randint(1, 60)
        return ink, dice.randint(-40, 210), dice.randint(-40, 130), part, dice.choice((255, 90))

    strokes = [(back, 0, 0, (0, 0, 200, 120), 255), *(stroke() for _ in range(20))]
    kept, compositor = pygame.Surface((200, 120)), Compositor()
    for _ in range(200):
        for _ in range(dice.randrange(4)):
            strokes[dice.randrange(1, len(strokes))] = stroke()
        fresh = pygame.Surface((200, 120))
        compositor.paint(kept, strokes)
        Compositor().paint(fresh, strokes)

        assert pygame.image.tobytes(kept, "RGB") == pygame.image.tobytes(fresh, "RGB")


def test_skipping_what_is_hidden_gives_the_picture_that_painting_it_does(window):
    dice, size = random.Random(2), (900, 120)
    solid, glass = pygame.Surface(size), pygame.Surface(size, pygame.SRCALPHA)
    solid.fill((9, 20, 40))
    glass.fill((200, 100, 50, 130))

    def stroke():
        ink = dice.choice((solid, glass, (dice.randrange(256), 0, 99)))
        part = 0, 0, dice.randint(1, 900), dice.randint(1, 120)
        return ink, dice.randint(-99, 700), dice.randint(-40, 100), part, dice.choice((255, 90))

    for _ in range(100):
        strokes = [stroke() for _ in range(12)]
        painted, expected = pygame.Surface(size), pygame.Surface(size)
        Compositor().paint(painted, strokes)
        for ink, x, y, part, alpha in strokes:
            if isinstance(ink, tuple):
                expected.fill(ink, expected.get_rect().clip(x, y, *part[2:]))
            else:
                faded = ink.copy()
                faded.set_alpha(alpha)
                expected.blit(faded, (x, y), part)

        assert pygame.image.tobytes(painted, "RGB") == pygame.image.tobytes(expected, "RGB")
