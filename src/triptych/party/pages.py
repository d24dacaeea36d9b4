"""The whole of what a page is shown: by a device with no seat, by a guest, and by the host."""

from triptych.party.activities import GuestScreen, HostScreen
from triptych.party.party import Party
from triptych.party.roster import MOST_GUESTS, DoorStatus
from triptych.party.views import ClaimView, GuestLobby, HostLobby, RosterLine, View

_TOTALS_SHOWN = 10


class DoorView(View, frozen=True, tag="door"):
    """What a device with no seat is shown."""

    status: DoorStatus
    locked: bool
    full: bool
    generated_names: bool  # a typed nickname is passed over


class GuestView(View, frozen=True, tag="guest"):
    """What one guest is shown."""

    seat: int
    name: str
    points: int  # in this activity
    total: int  # in the whole party
    activity: str  # its id, or empty in the lobby
    title: str
    paused: bool
    screen: GuestScreen


class HostView(View, frozen=True):
    """What the host is shown. It is on the projector, so it tells no answer before its reveal."""

    guests: tuple[RosterLine, ...]  # in order of arrival
    claims: tuple[ClaimView, ...]
    locked: bool
    generated_names: bool
    double_time: bool
    activity: str  # its id, or empty in the lobby
    title: str
    over: bool  # the activity is, so another can start
    paused: bool
    auto_advance: bool | None  # None where there is no such choice
    screen: HostScreen


def guest_view(party: Party, key: str, at_ms: int) -> GuestView | DoorView:
    """Return what the device with that key is shown, at a time by the server's clock."""
    roster, current = party.roster, party.current
    seat = roster.seat_of(key)
    if seat is None:
        full = len(roster.guests) >= MOST_GUESTS
        return DoorView(roster.door_status(key), roster.locked, full, roster.generated_names)
    name, total = roster.guests[seat].name, party.total(seat)
    if current is None:
        lobby = GuestLobby(None, ())
        if party.played:
            lobby = GuestLobby(party.totals.of(seat), party.played[-1].activity.sheet.misses(seat))
        return GuestView(seat, name, 0, total, "", "", False, lobby)
    screen = current.activity.guest_screen(seat, party.clock.play_time(at_ms))
    points, paused = current.activity.points_shown(seat), party.clock.paused
    return GuestView(seat, name, points, total, current.kind, current.title, paused, screen)


def host_view(party: Party, at_ms: int) -> HostView:
    """Return what the host is shown, at a time by the server's clock."""
    roster, current = party.roster, party.current
    screen: HostScreen
    if current:
        screen = current.activity.host_screen(party.clock.play_time(at_ms))
    else:
        totals = party.totals.top(_TOTALS_SHOWN) if party.played else ()
        screen = HostLobby(len(party.played), totals)
    claimed = ((number, roster.guests[claim.seat]) for number, claim in roster.claims.items())
    return HostView(
        guests=tuple(
            RosterLine(seat, guest.name, guest.connected, guest.double_time, party.total(seat))
            for seat, guest in roster.guests.items()
        ),
        claims=tuple(ClaimView(number, guest.name, guest.connected) for number, guest in claimed),
        locked=roster.locked,
        generated_names=roster.generated_names,
        double_time=roster.double_time,
        activity=current.kind if current else "",
        title=current.title if current else "",
        over=bool(current and current.activity.over),
        paused=party.clock.paused,
        auto_advance=current.activity.auto_advance if current else None,
        screen=screen,
    )
