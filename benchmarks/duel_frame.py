"""The cost of Duel's frames at 1920x1080, with a question answered every two seconds."""

from collections.abc import Iterator
from io import BytesIO

import pygame
from msgspec.structs import replace
from PIL import Image

from benchmarks.arcade import arcade, virtual_screen
from benchmarks.frame import FRAMES, timed
from benchmarks.report import Figure
from triptych.duel import choose
from triptych.store.packs import Packs
from triptych.trivia.pool import BUILTIN
from triptych.trivia.question import Question
from triptych.ui.app import App
from triptych.ui.shots.duel import answer_click, open_match, square_click
from triptych.ui.shots.sample_questions import chart_question, crowded_question

_READING, _CHOOSING = 30, 95  # ticks; the second lets a shift be seen to its end


def with_pictures() -> Iterator[Question]:
    """Yield questions with explanations, and pictures as large as the importer makes."""
    for number in range(30):
        view, file = (-2, -1.5, 1 + number / 100, 1.5), BytesIO()
        Image.effect_mandelbrot((1024, 1024), view, 50).convert("RGB").save(file, "WEBP")
        like = crowded_question() if number % 2 else chart_question()
        yield replace(like, text=f"{number}. {like.text}", picture=file.getvalue())


def playing(app: App, board: str, pack: str = BUILTIN) -> Iterator[list[pygame.Event]]:
    """A match that ends is started again."""
    played = 0
    while played < FRAMES:
        game = open_match(app, board, seed=played, pack=pack)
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
        pack = Packs(app.ctx.home).add("Pictures", list(with_pictures())).name
        yield timed(app, "Duel, with pictures", playing(app, "ultimate", pack))
