"""Matches staged for `triptych screenshot`, played through the real mouse."""

from functools import partial

import pygame

from triptych.core.ticks import SECOND
from triptych.duel import Game, choose
from triptych.duel.lobby import Lobby
from triptych.duel.marks import Cell
from triptych.runs.replay import Replay
from triptych.store.packs import Packs
from triptych.trivia.pool import BUILTIN, Selection
from triptych.trivia.question import Question
from triptych.ui.app import App
from triptych.ui.draw.canvas import Point
from triptych.ui.duel.layout import BOARD
from triptych.ui.duel.play import DuelScreen
from triptych.ui.duel.squares import square
from triptych.ui.duel.typesetting import typeset
from triptych.ui.shots.sample_questions import CODE, chart_question, crowded_question
from triptych.ui.shots.staging import Shot, handle_all, settle, wait

TEAMS = ("Night Owls", "Red Pandas")
_MISSES = (3, 4, 8, 15, 21, 26, 33, 40)  # rounds


def open_match(app: App, board: str, seed: int = 5, pack: str = BUILTIN) -> Game:
    app.flow.duel.start(Lobby(False, {"board": board}, TEAMS, Selection((pack,))), seed)
    assert isinstance(app.screen, DuelScreen)
    return app.screen.game


def square_click(app: App, game: Game, cell: Cell) -> list[pygame.Event]:
    return _click(app, square(BOARD, game.match.board.size, cell).center)


def answer_click(app: App, game: Game, *, right: bool) -> list[pygame.Event]:
    assert game.asking is not None
    question = game.asking.question
    index = question.right if right else (question.right + 1) % len(question.options)
    return option_click(app, game, index)


def option_click(app: App, game: Game, index: int) -> list[pygame.Event]:
    assert game.asking is not None
    return _click(app, typeset(game.asking.question).options[index].area.center)


def _click(app: App, at: Point) -> list[pygame.Event]:
    pixel, kinds = app.ctx.window.canvas.point(*at), (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    return [pygame.Event(kind, pos=pixel, button=pygame.BUTTON_LEFT) for kind in kinds]


def _played(app: App, board: str, rounds: int, then: int = 90, *, asking: bool = False) -> Game:
    """Play some rounds of a match, and wait `then` ticks after the last."""
    game = open_match(app, board)
    for round in range(1, rounds + 1 + asking):
        if not game.over:
            wait(app, 90)
            cell = choose(game.match, nodes=8)
            handle_all(app, square_click(app, game, cell))
            wait(app, 4 * SECOND)
            if round <= rounds:
                too_soon = asking and game.match.play(cell).over
                handle_all(app, answer_click(app, game, right=not (round in _MISSES or too_soon)))
    wait(app, then)
    return game


def _hinted(app: App) -> None:
    _played(app, "blitz", 5, 7 * SECOND, asking=True)
    for key in (pygame.K_x, pygame.K_l, pygame.K_DOWN):
        app.handle(pygame.Event(pygame.KEYDOWN, key=key))
        wait(app, 2)


def _asked(app: App, question: Question, *, missed: bool = False) -> None:
    pack = Packs(app.ctx.home).add("Sample", [question], replace=True).name
    game = open_match(app, "classic", pack=pack)
    handle_all(app, square_click(app, game, (1, 1)))
    wait(app, 3 * SECOND)
    if missed:
        handle_all(app, answer_click(app, game, right=False))
        wait(app, SECOND)


def _finished(app: App) -> None:
    _played(app, "scaleup", 40)
    settle(app, "confirm", ticks=3 * SECOND)


def _paused(app: App) -> None:
    _played(app, "classic", 3, asking=True)
    app.screen.interrupt()
    wait(app, SECOND)


def _watched(app: App) -> None:
    replay = Replay.of(_played(app, "scaleup", 9))
    app.flow.watch_replay(lambda: replay)
    wait(app, 31 * SECOND)


SHOTS: dict[str, Shot] = {
    "duel": partial(_played, board="classic", rounds=5, asking=True),
    "duel-start": partial(_played, board="shifting", rounds=0),
    "duel-missed": partial(_played, board="shifting", rounds=8),
    "duel-shift": partial(_played, board="shifting", rounds=6, then=52),
    "duel-growth": partial(_played, board="scaleup", rounds=5, then=52),
    "duel-blitz": _hinted,
    "duel-ultimate": partial(_played, board="ultimate", rounds=34, asking=True),
    "duel-picture": lambda app: _asked(app, chart_question()),
    "duel-code": lambda app: _asked(app, CODE),
    "duel-crowded": lambda app: _asked(app, crowded_question()),
    "duel-explained": lambda app: _asked(app, crowded_question(), missed=True),
    "duel-pause": _paused,
    "duel-results": _finished,
    "duel-viewer": _watched,
}
