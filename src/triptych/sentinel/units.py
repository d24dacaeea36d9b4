"""Numbers as a player reads them. Health, damage and distance are kept in thousandths."""

from triptych.core.ticks import SECOND

UNIT = 1000
_SUFFIXES = ("K", "M", "B", "T", "Qa", "Qi")


def short(count: int) -> str:
    """Format a count, rounding a large one down to a suffix: `9,999`, `12.4K`, `3.1M`."""
    if count < 10_000:
        return f"{count:,}"
    steps = min((len(str(count)) - 1) // 3, len(_SUFFIXES))
    whole, tenths = divmod(count * 10 // 1000**steps, 10)
    return f"{whole}{f'.{tenths}' if tenths and whole < 100 else ''}{_SUFFIXES[steps - 1]}"


def points(thousandths: int) -> str:
    """Format health or damage, with a decimal while it is small."""
    whole, rest = divmod(thousandths, UNIT)
    tenths = rest * 10 // UNIT
    return f"{whole}.{tenths}" if tenths and whole < 100 else short(whole)


def seconds(ticks: int) -> str:
    """Format ticks as seconds: `2.5 s`."""
    return f"{points(ticks * UNIT // SECOND)} s"
