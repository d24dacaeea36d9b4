"""What every game says about each of its modes, for menus, leaderboards and the command line."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from triptych.core.options import Option, Options, resolve


@dataclass(frozen=True, slots=True)
class Ranking:
    """How the runs of a mode are ordered on its leaderboards."""

    figure: str  # the key of a run's result that orders the leaderboard
    lowest_wins: bool = False
    must_win: bool = False  # otherwise a lost run is entered too
    shared_across: tuple[str, ...] = ()  # options that do not split the leaderboard
    breaks_ties: bool = False  # by the most progress, and then the fewest ticks


@dataclass(frozen=True, slots=True)
class ModeInfo:
    """One mode of any game: its name, its options, and how its runs are ranked and shown."""

    id: str
    name: str
    summary: str
    options: tuple[Option, ...]
    ranking: Ranking | None
    progress: str = field(default="score", kw_only=True)  # the figure that says how far a run got
    figures: tuple[str, ...] = field(default=(), kw_only=True)  # those to show, the chief first
    # What it calls each outcome of a finished run.
    outcomes: Mapping[str, str] = field(default_factory=dict, kw_only=True)
    loses: str = field(default="is lost", kw_only=True)  # in the words "a run that ..."
    cumulative: bool = field(default=False, kw_only=True)  # its figures add up across runs

    def resolve(self, given: Mapping[str, object]) -> Options:
        """Return a value for every option: the one given, or its default. Raises BadValue."""
        return resolve(self.options, given, self.id)

    def board_options(self, chosen: Options) -> tuple[Option, ...]:
        """List the options that pick a leaderboard, given the values chosen."""
        shared = self.ranking.shared_across if self.ranking else ()
        full = {option.key: option.default for option in self.options} | chosen
        return tuple(o for o in self.options if o.key not in shared and o.applies(full))

    def describe(self, chosen: Options) -> str:
        """Say a leaderboard's options in a few words: `40 lines · Pro`."""
        options = self.board_options(chosen)
        words = (option.phrase(chosen.get(option.key, option.default)) for option in options)
        return " · ".join(filter(None, words))
