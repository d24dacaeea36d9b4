"""Sending a party's views to the pages that are due one."""

import time

from triptych.online import wire
from triptych.online.server.rooms.room import Client, Room
from triptych.party.inputs import EVERYONE, Changed
from triptych.party.pages import guest_view, host_view
from triptych.party.party import Party

_HOST_SECONDS = 0.25  # between two of the host's views, while only single guests change


class Audience:
    """Gathers who must be told what, until the inputs that caused it are on the disk."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._everyone = False
        self._seats: set[int] = set()
        self._keys: set[str] = set()
        self._refusals: list[tuple[Client, wire.Refusal]] = []
        self._hosts_told_at = 0.0
        self.hosts_due_at: float | None = None  # by time.monotonic()

    def note(self, changed: Changed) -> None:
        """Note whose views an input has changed."""
        if changed == EVERYONE:
            self._everyone = True
        else:
            self._seats.update(changed)
        self.hosts_due_at = self._hosts_told_at + _HOST_SECONDS

    def include(self, client: Client) -> None:
        """Note that a page needs its view, whether or not that has changed."""
        self._keys.add(client.person.key)

    def refuse(self, client: Client, refusal: wire.Refusal) -> None:
        self._refusals.append((client, refusal))

    def tell(self, party: Party, at_ms: int) -> None:
        """Send all that is due."""
        members, guests, now = self._room.members, party.roster.guests, time.monotonic()
        for client, refusal in self._refusals:
            client.send(refusal)
        due = self._keys.union(guests[seat].key for seat in self._seats if seat in guests)
        if self._everyone or (self.hosts_due_at is not None and self.hosts_due_at <= now):
            due.update(key for key, client in members.items() if self._everyone or client.is_host)
            self._hosts_told_at, self.hosts_due_at = now, None
        self._everyone, self._seats, self._keys, self._refusals = False, set(), set(), []
        for key in due & members.keys():
            if members[key].is_host:
                members[key].send(wire.HostState(host_view(party, at_ms)))
            else:
                members[key].send(wire.GuestState(guest_view(party, key, at_ms)))
