"""Fights staged for `triptych screenshot`, played by the bot through the real mouse."""

from collections.abc import Iterator
from itertools import islice

import pygame

from triptych.core.ticks import SECOND
from triptych.runs.replay import Replay
from triptych.sentinel import Fight, Planner
from triptych.sentinel.missions import Mission
from triptych.sentinel.moves import Move
from triptych.sentinel.outfitting import veteran
from triptych.ui.app import App
from triptych.ui.sentinel.fight_screen import FightScreen
from triptych.ui.sentinel.layout import centre_of
from triptych.ui.sentinel.session import CampaignSession
from triptych.ui.shots.staging import Shot, handle_all, settle, wait


def mouse_events(app: App, inputs: list[str]) -> list[pygame.Event]:
    """Return the mouse events that would make a fight's inputs."""
    events = []
    for verb, cells in map(Move.from_code, inputs):
        first, last = (app.ctx.window.canvas.point(*centre_of(cells[end])) for end in (0, -1))
        button = pygame.BUTTON_RIGHT if verb == "remove" else pygame.BUTTON_LEFT
        events += [
            pygame.Event(pygame.MOUSEBUTTONDOWN, pos=first, button=button),
            pygame.Event(pygame.MOUSEMOTION, pos=last, rel=(1, 1), buttons=(1, 0, 0)),
            pygame.Event(pygame.MOUSEBUTTONUP, pos=last, button=button),
        ]
    return events


def open_fight(app: App, level: int, slots: tuple[str, ...] = ()) -> FightScreen:
    campaign = veteran(2, level)
    campaign.slots = slots or campaign.slots
    campaign.mission = Mission("kills", "red", "red", 7) if level > 1 else None
    app.flow.sentinel.fight(CampaignSession(app.ctx, 0, campaign), level)
    assert isinstance(app.screen, FightScreen)
    return app.screen


def bot_at_the_mouse(app: App, level: int) -> Iterator[Fight]:
    screen, bot = open_fight(app, level), Planner()
    while app.screen is screen:
        handle_all(app, mouse_events(app, bot.fight_inputs(screen.fight)))
        app.update()
        yield screen.fight


def _after(app: App, level: int, ticks: int) -> None:
    list(islice(bot_at_the_mouse(app, level), ticks))


def _under_fire(app: App, level: int, seconds: int) -> None:
    for fight in bot_at_the_mouse(app, level):
        shooting = any(rig.rounds > 4 for rig in fight.mech.rigs)
        if fight.ticks > seconds * SECOND and shooting and fight.puzzle.busy == 8:
            return


def _pause(app: App) -> None:
    _under_fire(app, 34, 10)
    app.screen.interrupt()
    wait(app)


def _report(app: App) -> None:
    _after(app, 137, 300 * SECOND)
    wait(app)


def _watch(app: App) -> None:
    _under_fire(app, 160, 20)
    screen = app.screen
    assert isinstance(screen, FightScreen)
    app.flow.watch_replay(lambda: Replay.of(screen.game))
    settle(app, "right", "right", "right")


SHOTS: dict[str, Shot] = {
    "sentinel": lambda app: _under_fire(app, 60, 22),
    "sentinel-first-fight": lambda app: _after(app, 1, 2 * SECOND),
    "sentinel-boss-entrance": lambda app: _after(app, 300, 4 * SECOND),
    "sentinel-boss": lambda app: _under_fire(app, 300, 16),
    "sentinel-pause": _pause,
    "sentinel-report": _report,
    "sentinel-viewer": _watch,
}
