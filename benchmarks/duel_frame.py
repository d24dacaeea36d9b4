"""The cost of Duel's frames at 1920x1080, with a question answered every two seconds."""

from collections.abc import Iterator

import pygame

from benchmarks.arcade import arcade, virtual_screen
from benchmarks.frame import FRAMES, timed
from benchmarks.report import Figure
from triptych.duel import choose
from triptych.ui.app import App
from triptych.ui.duel.shots import answer_click, open_match, square_click

_READING, _CHOOSING = 30, 95  # ticks; the second lets a shift be seen to its end


def playing(app: App, board: str) -> Iterator[list[pygame.Event]]:
    """A match that ends is started again."""
    played = 0
    while played < FRAMES:
        game = open_match(app, board, seed=played)
        app.frame()  # a screen's first frame makes its scenery
        while not game.over and played < FRAMES:
            yield square_click(app, game, choose(game.match, nodes=8))
            yield from [[]] * _READING
            yield answer_click(app, game, right=game.match.rounds % 5 < 4)
            yield from [[]] * _CHOOSING
            played += _READING + _CHOOSING
        assert game.match.rounds, "the mouse did not play"


def measure() -> Iterator[Figure]:
    with virtual_screen(), arcade() as app:
        for board in ("shifting", "scaleup", "ultimate"):
            yield timed(app, f"Duel, {board}", playing(app, board))
