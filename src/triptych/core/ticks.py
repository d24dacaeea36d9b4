"""Game time: whole ticks, sixty to the second."""

SECOND = 60
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE


def milliseconds(ticks: int) -> int:
    """Convert ticks to the nearest millisecond."""
    return (ticks * 1000 + SECOND // 2) // SECOND


def clock_text(ticks: int, *, precise: bool = True) -> str:
    """Format ticks as `1:05.25`, with hours in front from the first hour on."""
    hours, rest = divmod(ticks, HOUR)
    minutes, rest = divmod(rest, MINUTE)
    seconds, rest = divmod(rest, SECOND)
    text = f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
    return f"{text}.{rest * 100 // SECOND:02}" if precise else text
