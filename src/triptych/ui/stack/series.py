"""What a run's screen is handed: how to make the next game, and where its result goes."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from triptych import stack
from triptych.core.options import Options
from triptych.runs.replay import Replay
from triptych.stack.bot import BOT_HANDLING
from triptych.stack.playback import Played
from triptych.stack.setup import Setup
from triptych.stack.tuning import RULES_VERSION
from triptych.store import preferences
from triptych.store.records import RunRecord
from triptych.store.settings import Settings
from triptych.ui.stack.sounds import BEAT

T = TypeVar("T", bound=Played)


class OnlineBoard(Protocol):
    """A server's leaderboard, as the runs that are played for it see it."""

    def counts(self, seed: int) -> bool:
        """Say whether the server dealt this seed, and still waits for its run."""

    def finished(self, entry: RunRecord, replay: Replay) -> None:
        """Send in a run that has ended, if it counts."""

    def standing(self, entry: RunRecord) -> str:
        """Say what has become of the run that was last sent in. It is empty for any other."""

    def show(self, entry: RunRecord) -> None:
        """Open the leaderboard that a run was played for."""

    def sequel(self, seed: int) -> Callable[[], Played] | None:
        """Return what makes the runs that follow a saved one, if that one counts."""


@dataclass(frozen=True)
class Series(Generic[T]):
    """Runs that follow one another, by restarting or by playing again."""

    next_game: Callable[[], T]
    change_mode: Callable[[], None]
    board: OnlineBoard | None = None
    bot_command: list[str] | None = None  # of a bot in the CPU's place


def players_game(
    settings: Settings,
    mode: str,
    options: Options,
    seed: int | None = None,
    *,
    rules: int = RULES_VERSION,
    outside_bot: bool = False,
) -> Played:
    """Make a game that counts, with the player's settings, on a given seed or a new one."""
    rival = stack.MODES[mode].rival
    falls = stack.new_game(mode, 0, **options).speed.fall > 0  # type: ignore[arg-type]
    setup = Setup(
        mode=mode,
        seed=secrets.randbits(32) if seed is None else seed,
        options=stack.MODES[mode].resolve(options),
        handling=settings.handling,
        rival={"cpu": BOT_HANDLING, "person": settings.handling_of(1), None: None}[rival],
        board=stack.Board(),
        countdown=int(settings[preferences.COUNTDOWN]) * BEAT if falls else 0,
        names=("You", "Outside bot") if outside_bot and rival == "cpu" else None,
        rules=rules,
    )
    return stack.Battle(setup) if rival else stack.Game(setup)
