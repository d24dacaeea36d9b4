"""The table of games. To add one, give it a row here, and one in the window's `ui/games.py`."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Protocol

from triptych import duel, sentinel, stack
from triptych.core.errors import look_up
from triptych.core.modes import ModeInfo
from triptych.core.options import Options
from triptych.core.playback import Playback, Ticked
from triptych.core.record import Result, Run
from triptych.core.ticks import HOUR
from triptych.duel.money import sol_text
from triptych.duel.staked import game_of
from triptych.duel.timing import RULES_VERSIONS as DUEL_RULES
from triptych.runs import bot_play
from triptych.sentinel import tuning as sentinel_tuning
from triptych.stack import playback as stack_playback
from triptych.stack.bot import ladder
from triptych.stack.game import PRACTICE
from triptych.stack.tuning import TUNINGS


class Playable(Ticked, Protocol):
    """A game in progress or finished."""

    @property
    def ranked(self) -> bool: ...

    def record(self) -> Run: ...

    def result(self) -> Result: ...

    def fingerprint(self) -> str: ...


@dataclass(frozen=True, slots=True)
class GameInfo:
    """One game's row: its modes, and how its runs are simulated, replayed and worded."""

    id: str
    name: str
    modes: Mapping[str, ModeInfo]  # the first is the default
    rules_versions: Collection[int]
    sim_ticks: int  # where a simulation stops unless told
    playback: Callable[..., Playback[Any]]  # of a run, with `seekable=`
    bot_play: Callable[[str, int, Options], Iterator[Playable]]  # of a mode, a seed and options
    practice_input: str = ""  # the recorded input, if any, that makes a run practice
    # How to word the figures of a result that are not plain counts or lists.
    wording: Mapping[str, Callable[[Any], str]] = field(default_factory=dict)
    describe_run: Callable[[ModeInfo, Options], str] = lambda mode, chosen: mode.describe(chosen)

    def rerun(self, run: Run) -> Playable:
        """Play a record to its end, and return the game."""
        playback: Playback[Playable] = self.playback(run)
        playback.advance(run.steps)
        return playback.game

    def mode(self, name: str | None) -> ModeInfo:
        """Find a mode by its id, or the default for None. Raises BadValue if there is none."""
        if name is None:
            return next(iter(self.modes.values()))
        return look_up("mode", name, self.modes)


_DUEL_WORDING: Mapping[str, Callable[[Any], str]] = {
    **dict.fromkeys(("pot", "fee"), lambda lamports: f"{sol_text(lamports)} SOL of play money"),
    "payouts": lambda paid: ", ".join(f"{mark} {sol_text(paid[mark])} SOL" for mark in paid),
    "signatures": lambda signatures: str(len(signatures)),
}
_ROWS = (
    GameInfo("stack", "Stack", stack.MODES, TUNINGS,
             HOUR, stack_playback.Playback, bot_play.stack_play, practice_input=PRACTICE,
             describe_run=ladder.describe_run),
    GameInfo("sentinel", "Sentinel", sentinel.MODES, sentinel_tuning.TUNINGS,
             48 * HOUR, partial(Playback, start=sentinel.Game.from_run), bot_play.sentinel_play),
    GameInfo("duel", "Duel", duel.MODES, DUEL_RULES,
             HOUR, partial(Playback, start=game_of), bot_play.duel_play, wording=_DUEL_WORDING),
)  # fmt: skip
GAMES: Mapping[str, GameInfo] = {game.id: game for game in _ROWS}


def playback_of(run: Run, *, seekable: bool = False) -> Playback[Any]:
    """Start playing a record of any game."""
    return game_named(run.game).playback(run, seekable=seekable)


def game_named(name: str) -> GameInfo:
    """Find a game by its id. Raises BadValue, which lists them, if there is none."""
    return look_up("game", name, GAMES)
