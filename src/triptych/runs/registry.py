"""Every game and mode, behind one interface."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from triptych import duel, sentinel, stack
from triptych.core.errors import look_up
from triptych.core.modes import ModeInfo
from triptych.core.options import Options
from triptych.core.playback import Playback, Ticked
from triptych.core.record import Result, Run
from triptych.core.ticks import HOUR
from triptych.duel.marks import MARKS
from triptych.duel.setup import RULES as DUEL_RULES
from triptych.duel.staked import game_of
from triptych.sentinel import tuning as sentinel_tuning
from triptych.sentinel.bots import bot_named
from triptych.stack import playback as stack_playback
from triptych.stack.bot import BOT_HANDLING, Bot, bot_for, cpu_bot
from triptych.stack.tuning import TUNINGS
from triptych.trivia.bank import builtin_questions


class Playable(Ticked, Protocol):
    """A game in progress or finished."""

    @property
    def ranked(self) -> bool: ...

    def record(self) -> Run: ...

    def result(self) -> Result: ...

    def fingerprint(self) -> str: ...


@dataclass(frozen=True, slots=True)
class GameInfo:
    id: str
    name: str
    modes: Mapping[str, ModeInfo]  # the first is the default
    rules_versions: Collection[int]
    sim_ticks: int  # where a simulation stops unless told
    bot_play: Callable[[str, int, Options], Iterator[Playable]]  # the start, then every tick
    playback: Callable[..., Playback[Any]]  # of a run, with `seekable=`

    def rerun(self, run: Run) -> Playable:
        playback: Playback[Playable] = self.playback(run)
        playback.advance(run.steps)
        return playback.game

    def mode(self, name: str | None) -> ModeInfo:
        if name is None:
            return next(iter(self.modes.values()))
        return look_up("mode", name, self.modes)


class StackPlayer(Protocol):
    def inputs(self, game: stack.Game) -> list[str]: ...


def stack_play(
    mode: str, seed: int, options: Options, player: StackPlayer | None = None
) -> Iterator[Playable]:
    """With our bot in the first seat, unless a `player` is given."""
    play = _stack_battle if stack.MODES[mode].rival else _stack_solo
    return play(mode, seed, options, player)


def _stack_solo(
    mode: str, seed: int, options: Options, player: StackPlayer | None
) -> Iterator[Playable]:
    game = stack.new_game(mode, seed, handling=BOT_HANDLING, **options)  # type: ignore[arg-type]
    bot = player or bot_for(game)
    yield game
    while not game.over:
        game.tick(bot.inputs(game))
        yield game


def _stack_battle(
    mode: str, seed: int, options: Options, player: StackPlayer | None
) -> Iterator[Playable]:
    battle = stack.new_battle(mode, seed, handling=BOT_HANDLING, rival=BOT_HANDLING, **options)  # type: ignore[arg-type]
    if stack.MODES[mode].rival == "cpu":
        second = cpu_bot(int(battle.setup.options["level"]))
    else:  # both seats get the same pieces, so two bots alike would draw for ever
        second = Bot(ticks_a_tap=6, width=2, depth=2)
    first = player or Bot()
    yield battle
    while not battle.over:
        battle.play(first.inputs(battle.games[0]), second.inputs(battle.games[1]))
        yield battle


def _sentinel_bot_play(mode: str, seed: int, options: Options) -> Iterator[Playable]:
    game = sentinel.new_game(seed, campaign=None, **options)
    bot = bot_named(str(options.get("bot", "planner")), seed)
    yield game
    while not game.over:
        game.tick(bot.inputs(game))
        yield game


def _duel_bot_play(mode: str, seed: int, options: Options) -> Iterator[Playable]:
    game = duel.new_game(mode, seed, questions=builtin_questions(), names=None, **options)
    level = str(game.setup.options["level"])
    # In practice, a medium bot stands in for the player.
    levels = {mark: level if game.setup.computer in (None, mark) else "medium" for mark in MARKS}
    bots = {mark: duel.Bot(mark, levels[mark]) for mark in MARKS}
    yield game
    while not game.over:
        game.tick(bots[game.match.turn].inputs(game))
        yield game


_ROWS = (
    GameInfo("stack", "Stack", stack.MODES, TUNINGS,
             HOUR, stack_play, stack_playback.Playback),
    GameInfo("sentinel", "Sentinel", sentinel.MODES, sentinel_tuning.TUNINGS,
             48 * HOUR, _sentinel_bot_play, partial(Playback, start=sentinel.Game.from_run)),
    GameInfo("duel", "Duel", duel.MODES, (DUEL_RULES,),
             HOUR, _duel_bot_play, partial(Playback, start=game_of)),
)  # fmt: skip
GAMES: Mapping[str, GameInfo] = {game.id: game for game in _ROWS}


def playback_of(run: Run, *, seekable: bool = False) -> Playback[Any]:
    return GAMES[run.game].playback(run, seekable=seekable)


def game_named(name: str) -> GameInfo:
    return look_up("game", name, GAMES)
