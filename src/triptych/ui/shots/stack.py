"""Stack's screens, staged for `triptych screenshot` on runs that the bot has just played."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from itertools import islice

import pygame

from triptych import stack
from triptych.core.options import Options, Value
from triptych.core.ticks import SECOND
from triptych.runs.replay import Replay
from triptych.stack import Battle
from triptych.stack.bot import BOT_HANDLING, Bot
from triptych.stack.bot.ladder import Opponent
from triptych.stack.events import Sent, at_seat
from triptych.stack.layout import Layout
from triptych.store import preferences
from triptych.store.records import RunRecord
from triptych.ui.app import App
from triptych.ui.input.signals import Signal
from triptych.ui.shots.staging import (
    Shot,
    bot_at_the_keys,
    handle_all,
    key_events,
    settle,
    use_bot_handling,
    wait,
)
from triptych.ui.stack.battle import BattleScreen
from triptych.ui.stack.mode_picker import ModePicker
from triptych.ui.stack.sounds import BEAT
from triptych.ui.stack.training.screen import TrainingScreen
from triptych.ui.stack.viewer import Viewer

_SETTLE_TICKS = 16  # for a clear to be over, and its call-out to be up
_CLUMSY = ("cw", "cw", "cw", "left", "left", "left", "hard_drop")
_SAMPLE_DAY = datetime(2026, 1, 10, 12, tzinfo=UTC)


def _sample_runs(
    app: App, mode: str, count: int, options: Options | None = None
) -> list[RunRecord]:
    entries = []
    for index in range(count):
        game = stack.new_game(mode, index, handling=BOT_HANDLING, **options or {})  # type: ignore[arg-type]
        bot = Bot(ticks_a_tap=7 + index, width=1, depth=1)
        while not game.over:
            game.tick(bot.inputs(game))
        played_at = _SAMPLE_DAY - timedelta(hours=31 * index + len(mode))
        entries.append(app.ctx.records.add(Replay.of(game, played_at)))
    return entries


def _modes(app: App) -> None:
    _sample_runs(app, "marathon", 3)
    app.flow.stack.open()
    wait(app)


def _opponents(app: App) -> None:
    options = stack.MODES["cpu"].resolve(Opponent(3, "0.5").options)
    app.nav.open(ModePicker(app.ctx, "cpu", {"cpu": options}, app.flow.stack.play))
    wait(app)


def _play(app: App, mode: str = "marathon") -> None:
    """Let the bot play, and stop just after the clear that reaches twenty lines."""
    _sample_runs(app, mode, 1)
    cleared_at, lines = 0, 0
    for screen in bot_at_the_keys(app, mode, {}):
        game = screen.game
        if game.lines != lines:
            cleared_at, lines = game.ticks, game.lines
        if lines >= 20 and game.ticks - cleared_at == 22:
            return


def _until(app: App, mode: str, reached: Callable[[stack.Game], object], **options: Value) -> None:
    ticks = bot_at_the_keys(app, mode, options)
    next((screen for screen in ticks if reached(screen.game)), None)
    for _ in islice(ticks, _SETTLE_TICKS):
        pass


def _pieces(count: int) -> Callable[[stack.Game], bool]:
    return lambda game: game.pieces >= count and game.piece is not None


def _training(app: App) -> TrainingScreen:
    """Open Training with a board laid out, and a finesse fault to learn from."""
    app.flow.stack.play("training", {"finesse": True}, 1)
    screen = app.screen
    assert isinstance(screen, TrainingScreen)
    wait(app, screen.countdown + 1)
    rows = "L......... L.....SS.. LL...SSZOO JJJ...ZZOO IIJI.#Z###"
    screen.command(Layout(stack.Board.from_rows(rows), "JTIOSZL", "O").code)
    handle_all(app, key_events(app, [sign + key for key in _CLUMSY for sign in "+-"]))
    wait(app)
    return screen


def _battle(mode: str, **options: Value) -> Battle:
    """Play two bots against each other, and stop while garbage is on its way."""
    battle = stack.new_battle(mode, 5, handling=BOT_HANDLING, rival=BOT_HANDLING, **options)  # type: ignore[arg-type]
    bots = Bot(5, width=2, depth=2), Bot(8, width=1, depth=1)
    while not battle.over:
        events = battle.play(*(bot.inputs(g) for bot, g in zip(bots, battle.games, strict=True)))
        if battle.ticks > 15 * SECOND and any(isinstance(e, Sent) for e in at_seat(events, 0)):
            break
    return battle


def _two_players(app: App) -> None:
    use_bot_handling(app)
    battle = _battle("battle", first_to=3)
    app.flow.stack.play_each(battle.copy)
    wait(app, int(app.ctx.settings[preferences.COUNTDOWN]) * BEAT + 8)


def _battle_results(app: App) -> None:
    battle = _battle("battle", first_to=1)
    app.flow.stack.play_each(battle.copy)
    while isinstance(app.screen, BattleScreen):  # the second player drops everything in one heap
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            app.handle(pygame.Event(kind, key=pygame.K_UP))
        wait(app, SECOND // 2)
    wait(app)


def _cpu_replay(app: App) -> None:
    battle = _battle("cpu", level=3)
    for _ in range(SECOND):
        battle.play()
    app.flow.watch_replay(lambda: Replay.of(battle))
    assert isinstance(app.screen, Viewer)
    app.screen.seek(battle.steps - 2 * SECOND)
    wait(app, SECOND + 9)


def _queue_editor(app: App) -> None:
    _training(app).use("queue")
    for letter in "tszi":
        app.screen.on_signal(Signal("keyboard", letter, True))
    wait(app)


def _pause(app: App) -> None:
    _play(app)
    app.screen.interrupt()
    wait(app)


def _results(app: App) -> None:
    _sample_runs(app, "sprint", 4)
    for _ in bot_at_the_keys(app, "sprint", {}):
        pass
    wait(app)


def _records(app: App) -> None:
    _sample_runs(app, "marathon", 5)
    app.flow.records()
    settle(app, "confirm")


def _replays(app: App) -> None:
    _sample_runs(app, "sprint", 4)
    _sample_runs(app, "sprint", 2, {"goal": 20, "pro": True})
    _sample_runs(app, "marathon", 2)
    _sample_runs(app, "ultra", 1)
    app.flow.replays()
    wait(app, 5 * SECOND)


def _viewer(app: App) -> None:
    app.flow.watch(_sample_runs(app, "sprint", 1)[0])
    wait(app, 24 * SECOND)


def _export(app: App) -> None:
    _viewer(app)
    app.draw()
    settle(app, "share")


SHOTS: dict[str, Shot] = {
    "stack-modes": _modes,
    "stack-opponents": _opponents,
    "stack": _play,
    "stack-sprint": lambda app: _play(app, "sprint"),
    "stack-ultra": lambda app: _play(app, "ultra"),
    "stack-zone": lambda app: _until(app, "zone", lambda game: game.floor >= 6),
    "stack-attack": lambda app: _until(app, "attack", _pieces(40)),
    "stack-dig": lambda app: _until(app, "dig", _pieces(16), goal=100),
    "stack-efficiency": lambda app: _until(app, "efficiency", _pieces(8), goal=20),
    "stack-blitz": lambda app: _until(app, "blitz", _pieces(60)),
    "stack-combo": lambda app: _until(
        app, "combo", lambda game: game.figure("combo") >= 3 or game.over
    ),
    "stack-survival": lambda app: _until(app, "survival", _pieces(24), difficulty="hard"),
    "stack-classic": lambda app: _until(app, "classic", _pieces(20), type="b", level=9, height=2),
    "stack-master": lambda app: _until(
        app, "master", lambda game: game.level > 180, rules="classic"
    ),
    "stack-death": lambda app: _until(app, "death", lambda game: game.level > 120),
    "stack-zen": lambda app: _until(app, "zen", _pieces(30)),
    "stack-training": _training,
    "stack-queue": _queue_editor,
    "stack-battle": _two_players,
    "stack-cpu": _cpu_replay,
    "battle-results": _battle_results,
    "pause": _pause,
    "results": _results,
    "records": _records,
    "replays": _replays,
    "replay-viewer": _viewer,
    "replay-export": _export,
}
