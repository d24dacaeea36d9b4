"""What every game says about each of its modes, for menus, leaderboards and the command line."""

from collections.abc import Mapping
from dataclasses import dataclass

from triptych.core.options import Option, Options, resolve


@dataclass(frozen=True, slots=True)
class Ranking:
    figure: str  # the key of a run's result that orders the leaderboard
    lowest_wins: bool = False
    must_win: bool = False  # otherwise a top-out is entered too
    shared_across: tuple[str, ...] = ()  # options that do not split the leaderboard


@dataclass(frozen=True, slots=True)
class ModeInfo:
    id: str
    name: str
    summary: str
    options: tuple[Option, ...]
    ranking: Ranking | None

    def resolve(self, given: Mapping[str, object]) -> Options:
        return resolve(self.options, given, self.id)

    @property
    def board_options(self) -> tuple[Option, ...]:
        """The options that pick a leaderboard."""
        shared = self.ranking.shared_across if self.ranking else ()
        return tuple(option for option in self.options if option.key not in shared)

    def describe(self, chosen: Options) -> str:
        """The leaderboard's options in a few words: `40 lines · Pro`."""
        words = []
        for option in self.board_options:
            value = chosen.get(option.key, option.default)
            if value is not False:
                words.append(option.label if value is True else option.show(value))
        return " · ".join(words)
