"""The kinds of room, as a table that clients and the server share."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import reduce
from operator import or_
from types import UnionType

import msgspec
from msgspec.structs import replace

from triptych import duel, stack
from triptych.core.errors import BadValue, unknown
from triptych.core.modes import ModeInfo
from triptych.core.options import Options
from triptych.duel.modes import LEVEL, PRACTICE
from triptych.duel.money import SOL, sol_text
from triptych.online import wire
from triptych.online.terms import Terms

LARGEST_STAKE = SOL


@dataclass(frozen=True, eq=False)
class RoomKind:
    """One kind of room. The server has an activity for each, and the window has screens."""

    id: str
    modes: Mapping[str, ModeInfo]  # no two kinds have a mode of the same id
    least_seats: int
    most_seats: int
    requests: UnionType | type[wire.Message]
    events: UnionType | type[wire.Message]
    game: str = ""  # whose version of the rules a client needs, if any
    rated: bool = True  # by Elo, in a table that has the kind's id
    most_spectators: int | None = None  # if it is not the server's own cap
    name: str = ""  # for its rooms, in place of the mode's
    fixed_options: Callable[[Terms], Options] = lambda terms: {}  # may raise BadValue
    # The words that lead a room's details, and the options that those words cover.
    headline: Callable[[Terms], tuple[str, Collection[str]]] = lambda terms: ("", ())

    def title(self, terms: Terms) -> str:
        return self.name or self.modes[terms.mode].name

    def resolve(self, terms: Terms) -> Terms:
        """Return the terms with a value for every option. Raises BadValue."""
        options = self.modes[terms.mode].resolve(terms.options)
        return replace(terms, options=options | self.fixed_options(terms))

    def details(self, terms: Terms) -> list[str]:
        """Describe resolved terms in a few phrases: the headline, and whatever else is unusual."""
        headline, covered = self.headline(terms)
        unusual = (
            f"{option.label}: {option.show(value).lower()}"
            for option in self.modes[terms.mode].options
            if option.key not in covered and (value := terms.options[option.key]) != option.default
        )
        return [*filter(None, [headline]), *unusual, "Rated" if terms.rated else "Practice"]


def _fixed_by_stake(terms: Terms) -> Options:
    if terms.stake > LARGEST_STAKE:
        raise BadValue(f"online, the most that can be staked is {sol_text(LARGEST_STAKE)} SOL")
    return {"timer": "standard", "category": "hidden"} if terms.stake else {}


def _stake_headline(terms: Terms) -> tuple[str, Collection[str]]:
    if terms.stake:
        return f"{sol_text(terms.stake)} SOL each", ("stake", LEVEL.key, "category")
    return "No stake", ("stake", LEVEL.key)


BATTLE = RoomKind(
    "battle", {"battle": stack.MODES["battle"]}, 2, 2, wire.BattleRequest, wire.BattleEvent,
    game="stack", name="Stack battle",
    headline=lambda terms: (f"First to {terms.options['first_to']}", ("first_to", LEVEL.key)),
)  # fmt: skip
DUEL = RoomKind(
    "duel", {id: mode for id, mode in duel.MODES.items() if id != PRACTICE}, 2, 2,
    wire.DuelRequest, wire.DuelEvent,
    game="duel", fixed_options=_fixed_by_stake, headline=_stake_headline,
)  # fmt: skip
# Its activity keeps the list of guests, so it has no seats. With no modes, no client can open one.
PARTY = RoomKind("party", {}, 0, 0, wire.PartyRequest, wire.PartyEvent, rated=False, name="a party")
KINDS = BATTLE, DUEL  # that the arcade shows
BROWSER_KINDS = PARTY.id, DUEL.id
ROOM_MODES = tuple(mode for kind in KINDS for mode in kind.modes)


def kind_of(terms: Terms, kinds: Collection[RoomKind] = KINDS) -> RoomKind:
    """Return the kind of room that has the terms' mode. Raises BadValue."""
    for kind in kinds:
        if terms.mode in kind.modes:
            return kind
    raise unknown("mode", terms.mode, [mode for kind in kinds for mode in kind.modes])


def decoder_for(*messages: UnionType | type[wire.Message]) -> msgspec.json.Decoder[wire.Message]:
    """Make a decoder that reads any of those messages."""
    return msgspec.json.Decoder(reduce(or_, messages))
