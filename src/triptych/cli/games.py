"""What the commands do for a game, beyond what its row in the registry gives.

These need the records or the chain, which the registry may not import. A game with no row here
is simulated by its own bots and ranked by its runs.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from triptych.cli.leaderboards import Leaderboard, best_duellists, best_runs
from triptych.core.options import Options
from triptych.core.record import Result
from triptych.duel.money import stake_in
from triptych.runs.registry import GameInfo, Playable
from triptych.runs.simulate import simulate
from triptych.store.records import Records

Watcher = Callable[[Playable], None] | None


def _simulate_duel(
    game: GameInfo, mode: str, seed: int, options: Options, max_ticks: int, watch: Watcher
) -> tuple[Playable, Result]:
    if not stake_in(options.get("stake", 0)):
        return simulate(game, mode, seed, options, max_ticks, watch), {}
    from triptych.chain import simulation

    played, signatures = simulation.simulate(mode, seed, options, max_ticks, watch)
    return played, {"signatures": signatures}


class CommandExtras(NamedTuple):
    """How `sim`, `scores` and `play` treat one game."""

    # It takes what `runs.simulate` does, and gives any figures to print beside the result.
    simulate: Callable[..., tuple[Playable, Result]] = lambda *run: (simulate(*run), {})
    leaderboards: Callable[[Records, GameInfo], Iterator[Leaderboard]] = best_runs
    outside_bot_mode: str | None = None  # where `play --bot` seats an outside bot as the opponent
    from_settings: tuple[str, ...] = ()  # options that `play` leaves to the settings, unless set


_EXTRAS = {
    "stack": CommandExtras(outside_bot_mode="cpu", from_settings=("pro",)),
    "duel": CommandExtras(_simulate_duel, best_duellists),
}


def extras(game: GameInfo) -> CommandExtras:
    """Return how the commands treat a game."""
    return _EXTRAS.get(game.id, CommandExtras())
