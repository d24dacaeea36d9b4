"""Every game and mode, behind one interface."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Protocol

from triptych import stack
from triptych.core.errors import unknown
from triptych.core.modes import ModeInfo
from triptych.core.options import Options, Value
from triptych.core.record import Run
from triptych.core.ticks import HOUR
from triptych.stack.bot import BOT_HANDLING, Bot
from triptych.stack.playback import Playback
from triptych.stack.tuning import TUNINGS


class Playable(Protocol):
    """A game in progress or finished."""

    ranked: bool

    def record(self) -> Run: ...

    def result(self) -> dict[str, Value]: ...

    def fingerprint(self) -> str: ...


@dataclass(frozen=True, slots=True)
class GameInfo:
    id: str
    name: str
    modes: Mapping[str, ModeInfo]  # the first is the default
    rules_versions: Collection[int]
    sim_ticks: int  # where a simulation stops unless told
    bot_play: Callable[[str, int, Options], Iterator[Playable]]  # the start, then every tick
    rerun: Callable[[Run], Playable]

    def mode(self, name: str | None) -> ModeInfo:
        if name is None:
            return next(iter(self.modes.values()))
        if name not in self.modes:
            raise unknown("mode", name, self.modes)
        return self.modes[name]


def _stack_bot_play(mode: str, seed: int, options: Options) -> Iterator[Playable]:
    game = stack.new_game(mode, seed, handling=BOT_HANDLING, **options)  # type: ignore[arg-type]
    bot = Bot()
    yield game
    while not game.over:
        game.tick(bot.inputs(game))
        yield game


def _stack_rerun(run: Run) -> Playable:
    playback = Playback(run)
    playback.advance(run.steps)
    return playback.game


GAMES: Mapping[str, GameInfo] = {
    "stack": GameInfo("stack", "Stack", stack.MODES, TUNINGS, HOUR, _stack_bot_play, _stack_rerun),
}


def game_named(name: str) -> GameInfo:
    if name not in GAMES:
        raise unknown("game", name, GAMES)
    return GAMES[name]
