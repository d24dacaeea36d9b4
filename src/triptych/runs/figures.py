"""A run's figures as a person reads them, the same in the window and the terminal."""

from triptych.core.modes import ModeInfo
from triptych.core.record import Result
from triptych.core.ticks import MINUTE, SECOND, clock_text

UNFINISHED = "Unfinished"
_LABELS = {"ticks": "Time", "dug": "Garbage", "signatures": "Transactions"}
_COUNTED = {  # one and many, for figures that a bare number would not explain
    "level": ("Level {}", "Level {}"),
    "lines": ("{} line", "{} lines"),
    "pieces": ("{} piece", "{} pieces"),
    "dug": ("{} row", "{} rows"),
    "attack": ("{} attack", "{} attack"),
    "rounds": ("{} round", "{} rounds"),
    "combo": ("{} combo", "{} combo"),
}


def number(result: Result, key: str) -> int:
    """Return one of a result's figures, or 0 if it is missing or no number."""
    value = result.get(key)
    return value if isinstance(value, int) else 0


def figure_label(key: str) -> str:
    return _LABELS.get(key) or key.replace("_", " ").capitalize()


def figure_text(key: str, value: int) -> str:
    return clock_text(value) if key == "ticks" else f"{value:,}"


def difference_text(key: str, difference: int) -> str:
    size = f"{abs(difference) / SECOND:.2f}" if key == "ticks" else f"{abs(difference):,}"
    return ("−" if difference < 0 else "+") + size


def main_figure(mode: ModeInfo) -> str:
    """Return the key of the figure that a mode is ranked by, or else measured by."""
    return mode.ranking.figure if mode.ranking else mode.progress


def ranking_text(mode: ModeInfo) -> str:
    """Say in a sentence or two how a mode's runs are ranked."""
    if (ranking := mode.ranking) is None:
        return "This mode is not ranked."
    best = (
        f"{'lowest' if ranking.lowest_wins else 'highest'} {figure_label(ranking.figure).lower()}"
    )
    best = {"lowest pieces": "fewest pieces", "highest time": "longest time"}.get(best, best)
    counts = f"A run that {mode.loses} still counts."
    ties = f", then {figure_label(mode.progress).lower()}, then time" * ranking.breaks_ties
    return f"Ranked by {best}{ties}. {'You must reach the goal.' if ranking.must_win else counts}"


def shown_figure(mode: ModeInfo, result: Result) -> str:
    """Return the key of the figure to show first. For an unfinished race, that is its progress."""
    lost = mode.ranking and mode.ranking.must_win and result.get("outcome") != "won"
    return mode.progress if lost else main_figure(mode)


def headline(mode: ModeInfo, result: Result, share: float = 1.0) -> str:
    """Word a run's chief figure. `share` is how far a number has counted up."""
    if "wins" in result:
        return f"{number(result, 'wins')} – {number(result, 'losses')}"
    key = shown_figure(mode, result)
    if name := name_of(result, key):
        return f"{figure_label(key)} {name}"
    return counted(key, round(number(result, key) * share))


def name_of(result: Result, key: str) -> str:
    """Return the name of a figure's value, such as a grade's, or "" if it has none."""
    return str(result.get(f"{key}_name", ""))


def counted(key: str, value: int) -> str:
    """Word a number with its unit, where it needs one: `12 lines`."""
    return _COUNTED.get(key, ("{}", "{}"))[value != 1].format(figure_text(key, value))


def outcome_text(mode: ModeInfo, result: Result) -> str:
    outcome = str(result.get("outcome"))
    if (winner := result.get("winner")) and not result.get("computer"):
        return f"{winner} won"
    return UNFINISHED if outcome == "stopped" else mode.outcomes.get(outcome, "")


def percent_text(percent: int | None) -> str:
    return "-" if percent is None else f"{percent}%"


def per_second(count: int, ticks: int) -> str:
    return f"{count * SECOND / ticks if ticks else 0:.2f}"


def per_minute(count: int, ticks: int) -> str:
    return f"{count * MINUTE / ticks if ticks else 0:.1f}"


def per_piece(count: int, pieces: int) -> str:
    return f"{count / pieces if pieces else 0:.2f}"
