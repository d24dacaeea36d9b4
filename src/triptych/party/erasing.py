"""Taking one activity out of a party's log, so that the rest of the party still replays."""

from collections.abc import Iterable, Iterator

from triptych.party.inputs import SERVER, ByGuest, Erased
from triptych.party.record import LogEntry, Start


def without_activity(groups: Iterable[list[LogEntry]], number: int) -> Iterator[list[LogEntry]]:
    """Yield each group of a log, less an activity's questions and all that guests did in it."""
    started = 0
    for group in groups:
        kept = []
        for entry in group:
            started += isinstance(entry.input, Start | Erased)
            if started != number or not isinstance(entry.input, Start | ByGuest):
                kept.append(entry)
            elif isinstance(entry.input, Start):
                kept.append(LogEntry(entry.at_ms, SERVER, Erased()))
        yield kept
