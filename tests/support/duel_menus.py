"""Driving Duel's menus, and reading what they show."""

from unittest.mock import patch

import pygame

from triptych.ui.draw.canvas import Canvas


def pad(arcade, *buttons):
    for button in buttons:
        number = getattr(pygame, f"CONTROLLER_BUTTON_{button.upper()}")
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            arcade.post(kind, button=number, instance_id=0)
        arcade.frame()


def wheel(arcade, spot, notches):
    arcade.post(pygame.MOUSEMOTION, pos=arcade.pixel(spot), rel=(1, 0), buttons=(0, 0, 0))
    arcade.post(pygame.MOUSEWHEEL, y=notches)
    arcade.frame()


def words(arcade):
    """All the text of a frame, once things have settled, a line for each piece."""
    arcade.frame(30)
    with patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text:
        arcade.app.draw()
    return "\n".join(call.args[1] for call in text.call_args_list)
