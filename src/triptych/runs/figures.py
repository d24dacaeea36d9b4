"""A run's figures as a person reads them, the same in the window and the terminal."""

from collections.abc import Mapping

from triptych.core.modes import ModeInfo
from triptych.core.options import Value
from triptych.core.ticks import MINUTE, SECOND, clock_text

Result = Mapping[str, Value]

OUTCOMES = {
    "won": "Cleared",
    "topped_out": "Topped out",
    "ended": "Time up",
    "stopped": "Unfinished",
}


def number(result: Result, key: str) -> int:
    value = result.get(key)
    return value if isinstance(value, int) else 0


def figure_label(key: str) -> str:
    return "Time" if key == "ticks" else key.capitalize()


def figure_text(key: str, value: int) -> str:
    return clock_text(value) if key == "ticks" else f"{value:,}"


def difference_text(key: str, difference: int) -> str:
    size = f"{abs(difference) / SECOND:.2f}" if key == "ticks" else f"{abs(difference):,}"
    return ("−" if difference < 0 else "+") + size


def main_figure(mode: ModeInfo) -> str:
    return mode.ranking.figure if mode.ranking else "score"


def ranking_text(mode: ModeInfo) -> str:
    if (ranking := mode.ranking) is None:
        return "This mode is not ranked."
    best = (
        f"{'lowest' if ranking.lowest_wins else 'highest'} {figure_label(ranking.figure).lower()}"
    )
    counts = "You must reach the goal." if ranking.must_win else "A run that tops out still counts."
    return f"Ranked by {best}. {counts}"


def shown_figure(mode: ModeInfo, result: Result) -> str:
    """A race that was not finished has no time worth showing, only how far it got."""
    lost = mode.ranking and mode.ranking.must_win and result.get("outcome") != "won"
    return "lines" if lost else main_figure(mode)


def headline(mode: ModeInfo, result: Result) -> str:
    key = shown_figure(mode, result)
    return headline_text(key, number(result, key))


def headline_text(key: str, value: int) -> str:
    return f"{value} line{'s' * (value != 1)}" if key == "lines" else figure_text(key, value)


def outcome_text(result: Result) -> str:
    return OUTCOMES.get(str(result.get("outcome")), "")


def per_second(count: int, ticks: int) -> str:
    return f"{count * SECOND / ticks if ticks else 0:.2f}"


def per_minute(count: int, ticks: int) -> str:
    return f"{count * MINUTE / ticks if ticks else 0:.1f}"


def per_piece(count: int, pieces: int) -> str:
    return f"{count / pieces if pieces else 0:.2f}"
