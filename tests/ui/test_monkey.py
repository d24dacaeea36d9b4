"""Random keys, clicks, resizes and changes of focus, from every screen. Then the way home."""

import os
import random
import secrets
import time

import pygame
import pytest

from tests.support.arcade import resize
from tests.support.command import PATIENCE
from triptych.ui.duel.packs.import_screen import ImportScreen
from triptych.ui.input.names import key_event
from triptych.ui.online.session import OnlineSession
from triptych.ui.party.session import PartySession
from triptych.ui.screens.home import HomeScreen
from triptych.ui.shots.screenshots import SCREENS, sample_arcade
from triptych.ui.widgets import Button

MOVES, SEED = int(os.environ.get("MONKEY_MOVES", 80)), os.environ.get("MONKEY_SEED", "")
ARROWS = ["up", "down", "left", "right"]
KEYS = [*ARROWS * 5, *["return"] * 6, "space", "escape", "tab", "delete", *"qeabcdglrstxz1"]
SIZES = [(400, 300), (480, 270), (333, 401)]
WAYS_OUT = ("Save and quit", "Save and leave", "Leave for later", "Back to the lobby", "Retreat")


def key(kind, name):
    return key_event(name, kind == pygame.KEYDOWN)


def tap(name):
    return [key(pygame.KEYDOWN, name), key(pygame.KEYUP, name)]


def mouse(app, dice):
    """Half of the time it aims at a widget."""
    widgets = app.screen.focus.widgets
    area = (
        dice.choice(widgets).area
        if widgets and dice.random() < 0.5
        else app.ctx.window.canvas.bounds
    )
    start, end = (
        app.ctx.window.canvas.point(
            dice.uniform(area.x, area.right), dice.uniform(area.y, area.bottom)
        )
        for _ in range(2)
    )
    button = dice.choice([pygame.BUTTON_LEFT] * 9 + [pygame.BUTTON_RIGHT])
    return [
        pygame.Event(pygame.MOUSEMOTION, pos=start, rel=(1, 1), buttons=(0, 0, 0)),
        pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=button),
        pygame.Event(pygame.MOUSEMOTION, pos=end, rel=(1, 1), buttons=(1, 0, 0)),
        pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=button),
    ][: dice.choice([1, 2, 4, 4, 4])]


def random_events(app, dice):
    roll = dice.random()
    if roll < 0.01:
        resize(app.ctx.window, dice.choice(SIZES))
        return [pygame.Event(pygame.WINDOWSIZECHANGED)]
    if roll < 0.04:
        return [pygame.Event(dice.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED]))]
    if roll < 0.07:
        kind = pygame.TEXTINPUT if roll < 0.06 else pygame.TEXTEDITING
        text = dice.choice(["a", "É", "名", " ", "=1", "שלום"])
        return [pygame.Event(kind, text=text, start=1, length=1)]
    if roll < 0.10:
        return [pygame.Event(pygame.MOUSEWHEEL, y=dice.choice([-1, 1]))]
    if roll < 0.16:
        return [key(dice.choice([pygame.KEYDOWN, pygame.KEYUP]), dice.choice(KEYS))]
    return mouse(app, dice) if roll < 0.42 else tap(dice.choice(KEYS))


def play(app, events, ticks):
    for event in events:
        app.handle(event)
    for _ in range(ticks):
        app.update()


def let_an_import_finish(app):
    """Another process does it, in real time, and saving cannot be cancelled."""
    deadline = time.monotonic() + PATIENCE
    while app.nav.screens and isinstance(app.screen, ImportScreen) and app.screen.busy:
        assert time.monotonic() < deadline, "the import hangs"
        time.sleep(0.01)
        app.update()


def go_home(app):
    """By going back alone, but for a pause menu's way out."""
    play(app, [pygame.Event(pygame.WINDOWFOCUSLOST)], 40)
    for _ in range(30):
        let_an_import_finish(app)
        if not app.nav.screens or isinstance(app.screen, HomeScreen):
            return
        buttons = [each for each in app.screen.focus.widgets if isinstance(each, Button)]
        way_out = next((button for button in buttons if button.label in WAYS_OUT), None)
        app.screen.focus.current = way_out or app.screen.focus.current
        bound = app.ctx.settings.controls("menu", "keyboard", "confirm" if way_out else "back")
        play(app, tap(bound[0]), 40)  # it may have rebound them
    raise AssertionError(
        f"no way home from {[type(screen).__name__ for screen in app.nav.screens]}"
    )


@pytest.mark.parametrize("name", SCREENS)
def test_nothing_crashes_and_there_is_a_way_home(name, monkeypatch, tmp_path):
    for variable in ("HOME", "USERPROFILE"):  # where the file browser starts, and templates go
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    for reaching_out in ("dial", "host"):  # it must call no random address, and listen on none
        monkeypatch.setattr(OnlineSession, reaching_out, lambda *_: None)
    for reaching_out in ("start", "show_host_page"):
        monkeypatch.setattr(PartySession, reaching_out, lambda *_: None)
    dice = random.Random(name + SEED)
    monkeypatch.setattr(secrets, "randbits", dice.getrandbits)  # the seeds of the games it starts
    with sample_arcade(SIZES[0]) as app:
        SCREENS[name](app)
        for move in range(MOVES):
            if not app.nav.screens:
                return
            play(app, random_events(app, dice), dice.choice([0, 1, 1, 2, 6, 20]))
            if move % 3 == 0:
                app.draw()
        go_home(app)
