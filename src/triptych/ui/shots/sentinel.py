"""Fights staged for `triptych screenshot`, played by the bot through the real mouse."""

from collections.abc import Callable, Iterator, Mapping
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
from triptych.ui.shots.staging import wait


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


def open_fight(app: App, level: int, seed: int = 2, slots: tuple[str, ...] = ()) -> FightScreen:
    campaign = veteran(seed, level)
    campaign.slots = slots or campaign.slots
    campaign.mission = Mission("kills", "red", "red", 7) if level > 1 else None
    app.flow.sentinel.fight(CampaignSession(app.ctx, 0, campaign), level)
    assert isinstance(app.screen, FightScreen)
    return app.screen


def bot_at_the_mouse(app: App, level: int) -> Iterator[Fight]:
    screen, bot = open_fight(app, level), Planner()
    while app.screen is screen:
        for event in mouse_events(app, bot.fight_inputs(screen.fight)):
            app.handle(event)
        app.update()
        yield screen.fight


def _after(level: int, ticks: int) -> Callable[[App], object]:
    return lambda app: list(islice(bot_at_the_mouse(app, level), ticks))


def _under_fire(level: int, seconds: int) -> Callable[[App], None]:
    def stage(app: App) -> None:
        for fight in bot_at_the_mouse(app, level):
            shooting = any(rig.rounds > 4 for rig in fight.mech.rigs)
            if fight.ticks > seconds * SECOND and shooting and fight.puzzle.busy == 8:
                return

    return stage


def _then(first: Callable[[App], object], then: Callable[[App], object]) -> Callable[[App], None]:
    def stage(app: App) -> None:
        first(app)
        then(app)
        wait(app)

    return stage


def _watch(app: App) -> None:
    screen = app.screen
    assert isinstance(screen, FightScreen)
    app.flow.watch_replay(lambda: Replay.of(screen.game))
    for _ in range(3):
        app.screen.on_action("right")


SHOTS: Mapping[str, Callable[[App], object]] = {
    "sentinel": _under_fire(60, 22),
    "sentinel-first-fight": _after(1, 2 * SECOND),
    "sentinel-boss-entrance": _after(300, 4 * SECOND),
    "sentinel-boss": _under_fire(300, 16),
    "sentinel-pause": _then(_under_fire(34, 10), lambda app: app.screen.interrupt()),
    "sentinel-report": _then(_after(137, 300 * SECOND), lambda app: None),
    "sentinel-viewer": _then(_under_fire(160, 20), _watch),
}
