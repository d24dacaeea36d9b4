"""Who is in a party, under which nickname and on which device."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from triptych.core.errors import IllegalMove
from triptych.core.rng import Rng
from triptych.party import nicknames
from triptych.party.inputs import Seat

MOST_GUESTS = 500
MOST_CLAIMS = 50  # that wait for the host
_CLAIMS_A_DEVICE = 10  # in all, as each is stored

# Why a device has no seat: it never had one, it waits for the host or was refused, its guest was
# removed, or its seat has gone to another device.
DoorStatus = Literal["new", "claiming", "refused", "removed", "replaced"]


class NicknameTaken(IllegalMove):
    """Another guest has the nickname. If that is the same person, they can claim the seat."""


@dataclass(slots=True)
class Guest:
    """One person in a party."""

    key: str  # of their device
    name: str = ""
    typed_name: bool = False  # they chose it themselves
    former_name: str = ""  # that they typed, if the host's insisting has replaced it
    connected: bool = True
    double_time: bool = False


@dataclass(frozen=True, slots=True)
class Claim:
    """A new device's request for a seat."""

    key: str
    seat: Seat


class Roster:
    """A party's guests, and its door. A method that raises IllegalMove has changed nothing."""

    def __init__(self, rng: Rng) -> None:
        self.guests: dict[Seat, Guest] = {}  # without those who were removed
        self.removed: dict[Seat, Guest] = {}
        self.claims: dict[int, Claim] = {}  # by number
        self.locked = False
        self.generated_names = False
        self.double_time = False  # for everyone
        self.edition = 0  # goes up whenever a guest comes, goes or is renamed
        self._rng = rng
        self._seats_given = 0
        self._claims_made = Counter[str]()  # by key
        self._by_key: dict[str, Seat] = {}
        self._by_name: dict[str, Seat] = {}  # folded
        self._unseated: dict[str, DoorStatus] = {}  # by key

    def seat_of(self, key: str) -> Seat | None:
        """Return the seat that a device has, if any."""
        return self._by_key.get(key)

    def door_status(self, key: str) -> DoorStatus:
        """Return why a device has no seat."""
        if any(claim.key == key for claim in self.claims.values()):
            return "claiming"
        return self._unseated.get(key, "new")

    def guest(self, seat: Seat) -> Guest:
        """Return the guest in a seat, or raise IllegalMove."""
        if seat not in self.guests:
            raise IllegalMove("that guest is not in the party")
        return self.guests[seat]

    def is_connected(self, seat: Seat) -> bool:
        return seat in self.guests and self.guests[seat].connected

    def time_factor(self, seat: Seat | None = None) -> int:
        """Return 2 if a guest has double time, or with no seat if everyone has, and else 1."""
        own = seat is not None and self.guests[seat].double_time
        return 2 if own or self.double_time else 1

    def join(self, key: str, nickname: str) -> Seat:
        """Seat a newcomer, under a generated nickname if they give none or the host insists."""
        self._check_unseated(key)
        if self.locked:
            raise IllegalMove("the host has locked this party, so ask them to let you in")
        if len(self.guests) >= MOST_GUESTS:
            raise IllegalMove("this party is full, so ask the host to make room")
        typed = bool(nickname) and not self.generated_names
        seat, name = self._seats_given, self._free_name(nickname if typed else "")
        self._seats_given += 1
        self.guests[seat] = Guest(key, typed_name=typed)
        self._set_name(seat, name)
        self._admit(key, seat)
        return seat

    def rename(self, seat: Seat, nickname: str) -> None:
        """Give a guest the host's choice of nickname, or a generated one if that is empty."""
        guest = self.guest(seat)
        self._set_name(seat, self._free_name(nickname, seat))
        guest.typed_name, guest.former_name = False, ""

    def insist_on_generated_names(self, on: bool) -> None:
        """Give newcomers generated nicknames, and replace those that guests typed; or stop."""
        self.generated_names = on
        for seat, guest in self.guests.items():
            if on and guest.typed_name:
                typed = guest.name
                self.rename(seat, "")
                guest.former_name = typed

    def remove(self, seat: Seat) -> None:
        """Put a guest out for good. Their nickname is free again."""
        guest = self.removed[seat] = self.guest(seat)
        del self.guests[seat], self._by_key[guest.key], self._by_name[nicknames.folded(guest.name)]
        self._unseated[guest.key] = "removed"
        self._refuse_claims(seat)
        self.edition += 1

    def claim(self, key: str, nickname: str) -> None:
        """Note that a new device asks for a seat, in place of any that it asked for before."""
        self._check_unseated(key)
        seat = self._by_name.get(nicknames.folded(nicknames.tidy(nickname)))
        if seat is None:
            raise IllegalMove("nobody in this party has that nickname, so check its spelling")
        others = self._claims_without(key)
        if len(others) >= MOST_CLAIMS:
            raise IllegalMove("too many guests are waiting for the host, so try again soon")
        if self._claims_made[key] >= _CLAIMS_A_DEVICE:
            raise IllegalMove("you have asked for a seat too often, so join under a new nickname")
        self._claims_made[key] += 1
        self.claims = others | {self._claims_made.total(): Claim(key, seat)}

    def settle_claim(self, number: int, *, allow: bool) -> Seat:
        """Move a seat to the device that claimed it, or refuse. Returns that seat."""
        if number not in self.claims:
            raise IllegalMove("that request is not waiting any more")
        claim = self.claims.pop(number)
        if allow:
            guest = self.guests[claim.seat]
            del self._by_key[guest.key]
            self._unseated[guest.key] = "replaced"
            guest.key, guest.connected = claim.key, True
            self._admit(claim.key, claim.seat)
            self._refuse_claims(claim.seat)
        else:
            self._unseated[claim.key] = "refused"
        return claim.seat

    def _check_unseated(self, key: str) -> None:
        if key in self._by_key:
            raise IllegalMove("you are in this party already")
        if self._unseated.get(key) == "removed":
            raise IllegalMove("the host has removed you from this party")

    def _free_name(self, typed: str, seat: Seat | None = None) -> str:
        """Return the nickname to use, if no seat but this one has it."""
        if not typed:
            return nicknames.generate(self._rng, self._by_name)
        name = nicknames.tidy(typed)
        if self._by_name.get(nicknames.folded(name), seat) != seat:
            raise NicknameTaken("someone in this party has that nickname, so choose another")
        return name

    def _set_name(self, seat: Seat, name: str) -> None:
        guest = self.guests[seat]
        self._by_name.pop(nicknames.folded(guest.name), None)
        self._by_name[nicknames.folded(name)] = seat
        guest.name = name
        self.edition += 1

    def _admit(self, key: str, seat: Seat) -> None:
        self._by_key[key] = seat
        self._unseated.pop(key, None)
        self.claims = self._claims_without(key)

    def _claims_without(self, key: str) -> dict[int, Claim]:
        return {number: claim for number, claim in self.claims.items() if claim.key != key}

    def _refuse_claims(self, seat: Seat) -> None:
        for number in [number for number, claim in self.claims.items() if claim.seat == seat]:
            self.settle_claim(number, allow=False)
