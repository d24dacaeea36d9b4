"""Sending only what has changed in a room, so that one arrival among hundreds costs little."""

from msgspec.structs import replace

from triptych.online.wire import InRoom, RoomChanged, SeatState


def changes_between(before: InRoom, after: InRoom) -> RoomChanged | None:
    """Return the message that turns one into the other, or None if no such message can."""
    old = _seats_of(before)
    seats = [each for each in _seats_of(after).values() if each != old.get(each.seat)]
    change = RoomChanged(seats, after.room.phase, after.watching)
    return change if with_changes(before, change) == after else None


def with_changes(place: InRoom, change: RoomChanged) -> InRoom:
    """Return a room as it stands after a change."""
    seats = (_seats_of(place) | {each.seat: each for each in change.seats}).values()
    room = replace(place.room, seats=tuple(each.person for each in seats), phase=change.phase)
    ready, present = tuple(each.ready for each in seats), tuple(each.present for each in seats)
    return replace(place, room=room, ready=ready, present=present, watching=change.watching)


def _seats_of(place: InRoom) -> dict[int, SeatState]:
    seats = zip(place.room.seats, place.ready, place.present, strict=False)
    return {seat: SeatState(seat, *state) for seat, state in enumerate(seats)}
