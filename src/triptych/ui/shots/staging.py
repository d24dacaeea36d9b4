"""Playing the real UI with nobody at it, for screenshots and benchmarks."""

from collections.abc import Callable, Iterator
from itertools import chain

import pygame

from triptych import stack
from triptych.core.options import Options
from triptych.core.ticks import SECOND
from triptych.duel.bot.search import best_cell
from triptych.stack.bot import BOT_HANDLING, Bot
from triptych.store import preferences
from triptych.store.controls import SEAT_PREFIXES
from triptych.store.settings import Settings
from triptych.ui.app import App
from triptych.ui.duel.demo import DuelDemo
from triptych.ui.input.names import key_event
from triptych.ui.screens.game_flow import Demo
from triptych.ui.sentinel.demo import FightDemo
from triptych.ui.stack.demo import Feed, StackDemo
from triptych.ui.stack.play import PlayScreen

Shot = Callable[[App], object]  # brings an arcade at its home screen to the screen to picture


def wait(app: App, ticks: int = SECOND) -> None:
    for _ in range(ticks):
        app.update()


def settle(app: App, *actions: str, ticks: int = SECOND) -> None:
    """Give the top screen some menu actions, and wait for it to come to rest."""
    for action in actions:
        app.screen.on_action(action)
    wait(app, ticks)


def handle_all(app: App, events: list[pygame.Event]) -> None:
    for event in events:
        app.handle(event)


def staged_demos(
    settings: Settings, make_feed: Callable[[int], Feed], seed: int | None = None
) -> dict[str, Demo]:
    """Make demos for the home screen that start no process."""
    return {
        "stack": StackDemo(settings, make_feed, seed),
        "sentinel": FightDemo(settings, seed),
        "duel": DuelDemo(settings, seed, best_cell),
    }


def use_bot_handling(app: App) -> None:
    for option in chain(*preferences.HANDLINGS):
        app.ctx.settings[option] = getattr(BOT_HANDLING, option.key)


def key_events(app: App, inputs: list[str], seat: int | None = None) -> list[pygame.Event]:
    """Return the key events for a game's inputs, on a battle `seat`'s keys if one is given."""
    context, prefix = ("stack", "") if seat is None else ("battle", SEAT_PREFIXES[seat])
    events = []
    for text in inputs:
        control = app.ctx.settings.controls(context, "keyboard", prefix + text[1:])[0]
        events.append(key_event(control, text[0] == "+"))
    return events


def bot_at_the_keys(app: App, mode: str, options: Options, seed: int = 23) -> Iterator[PlayScreen]:
    """Start a run and let the bot play it through the real keys, a tick for each step taken."""
    use_bot_handling(app)
    app.flow.stack.play(mode, stack.MODES[mode].resolve(options), seed, staged=True)
    screen, bot = app.screen, Bot(ticks_a_tap=6, width=1, depth=1)
    assert isinstance(screen, PlayScreen)
    while app.screen is screen:
        handle_all(app, key_events(app, bot.inputs(screen.game)))
        app.update()
        yield screen
