"""Staked matches staged for `triptych screenshot`, on a real embedded chain."""

import time
from collections.abc import Callable
from contextlib import closing

import pygame

from triptych.chain.stored import FOLDER, VAULT
from triptych.chain.vault import Vault
from triptych.core.errors import TriptychError
from triptych.core.ticks import SECOND
from triptych.duel.lobby import Lobby
from triptych.duel.remote import RemoteDuel
from triptych.runs.duel_update import DuelUpdate
from triptych.ui.app import App
from triptych.ui.duel.stakes.play import StakedScreen
from triptych.ui.duel.stakes.wallets import WalletsScreen
from triptych.ui.shots.duel import TEAMS, option_click, square_click
from triptych.ui.shots.staging import Shot, handle_all, settle, wait

_PATIENCE_SECONDS = 60
_ROUNDS = (((1, 1), True), ((0, 0), True), ((0, 2), True), ((2, 0), False), ((2, 0), True))


def until(app: App, done: Callable[[], object]) -> None:
    """Run the loop in real time until `done`, since the chain is in another process."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not done():
        if time.monotonic() > deadline:
            raise TriptychError("the embedded chain did not answer")
        time.sleep(1 / SECOND)
        app.update()


def _begin(app: App) -> RemoteDuel[DuelUpdate]:
    app.flow.duel.start(Lobby(False, {}, TEAMS, staked=True), seed=5)
    until(app, lambda: isinstance(app.screen, StakedScreen))
    assert isinstance(app.screen, StakedScreen)
    return app.screen.game


def _played(app: App, *, to_the_end: bool = False) -> None:
    from triptych.chain.house import SealedQuestion  # only a picture may look in the house's drawer

    game = _begin(app)
    for number, (cell, right) in enumerate(_ROUNDS, 1):
        wait(app, SECOND)
        handle_all(app, square_click(app, game, cell))
        until(app, lambda: game.asking)
        if not right:
            app.handle(pygame.Event(pygame.KEYDOWN, key=pygame.K_x))
            until(app, lambda: game.hints_used)
            if not to_the_end:
                return wait(app, 4 * SECOND)
        with closing(Vault(app.ctx.home / FOLDER / VAULT)) as vault:
            sealed = vault.find(SealedQuestion, game.view.game, number)
        assert sealed is not None
        assert game.asking is not None
        wrong = set(range(len(sealed.question.options))) - game.asking.struck
        wrong.remove(sealed.question.right)
        handle_all(app, option_click(app, game, sealed.question.right if right else min(wrong)))
        until(app, lambda: not game.asking)
    if isinstance(app.screen, StakedScreen):
        wait(app, app.screen.stage.reading_left)  # which would be slow in real time
    until(app, lambda: not isinstance(app.screen, StakedScreen))
    return wait(app, SECOND)


def _receipt(app: App) -> None:
    _played(app, to_the_end=True)
    settle(app, "right", "confirm")


def _wallets(app: App) -> None:
    _played(app, to_the_end=True)
    _begin(app)
    app.nav.go_home()
    app.flow.duel.wallets()
    until(app, lambda: isinstance(app.screen, WalletsScreen) and app.screen.wallets)
    wait(app, 8 * SECOND)


def _lobby(app: App) -> None:
    app.ctx.duels.save(Lobby(False, {"board": "blitz"}, TEAMS, staked=True))
    app.flow.duel.open()
    wait(app, SECOND)


SHOTS: dict[str, Shot] = {
    "duel-lobby-stakes": _lobby,
    "duel-staked": _played,
    "duel-staked-results": lambda app: _played(app, to_the_end=True),
    "duel-receipt": _receipt,
    "duel-wallets": _wallets,
}
