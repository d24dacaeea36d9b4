"""Two computers playing on the home screen."""

import secrets

from pygame import FRect

from triptych.core.rng import Rng
from triptych.core.ticks import SECOND
from triptych.duel import Bot, new_game
from triptych.duel.bot.player import Think
from triptych.duel.game import pick
from triptych.duel.marks import MARKS
from triptych.runs.duel_search import DuelSearchWorker
from triptych.store.settings import Settings
from triptych.trivia.bank import sampler
from triptych.ui.draw.canvas import Canvas
from triptych.ui.duel.miniature import DuelMiniature

_MODES = (("shifting", 4), ("scaleup", 3), ("ultimate", 16))  # and rounds already played
_SPEED = 2


class DuelDemo:
    """The home screen's duels between two bots, which search in another process by default."""

    def __init__(
        self, settings: Settings, seed: int | None = None, think: Think | None = None
    ) -> None:
        self._settings, self._search = settings, DuelSearchWorker()
        self._bots = {mark: Bot(mark, "medium", think or self._search) for mark in MARKS}
        self._seed, self._played = secrets.randbits(32) if seed is None else seed, 0
        self._begin()

    def update(self) -> None:
        game, events = self._picture.game, []
        for _ in range(_SPEED):
            # Its process starts only after the first second, which belongs to the launch.
            waking = game.steps < _SPEED * SECOND
            events += game.tick(() if waking else self._bots[game.match.turn].inputs(game))
        self._picture.update(events)
        self._ticks_over += game.over
        if self._ticks_over > 4 * SECOND:
            self._begin()

    def draw(self, canvas: Canvas, area: FRect) -> None:
        self._picture.draw(canvas, area)

    def stop(self) -> None:
        self._search.close()

    def _begin(self) -> None:
        mode, rounds = _MODES[self._played % len(_MODES)]
        game = new_game(mode, self._seed + self._played, questions=sampler())
        dice = Rng(game.setup.seed)
        for _ in range(rounds):
            game.tick([pick(dice.choice(game.match.legal_cells()))])
            game.tick([f"answer:{game.asked[-1].right}"])
        self._picture, self._ticks_over = DuelMiniature(self._settings, game), 0
        self._played += 1
