"""Missions: side goals that count something over several fights, and pay when it is done."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple

import msgspec

from triptych.sentinel.colours import Colour

Deed = Literal["matches", "kills", "big_matches", "afflicted_kills", "cascades"]


class MissionKind(NamedTuple):
    """A kind of mission: its wording, its goal and the base figure that it raises."""

    text: str  # with {goal} and {colour}
    goal: int
    stat: Literal["health", "damage"]  # whose base it raises by one
    colours: Literal["stones", "enemies"] | None = None  # what its colour is drawn from


class Mission(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The player's current mission, and its progress."""

    deed: Deed
    colour: Colour | None  # of what is counted
    crystals: Colour
    progress: Annotated[int, msgspec.Meta(ge=0)] = 0
    level: Annotated[int, msgspec.Meta(ge=1, lt=1 << 32)] | None = None  # that it pays by

    def counts(self, deed: Deed, colour: Colour) -> bool:
        """Whether a deed of that colour brings this mission nearer its goal."""
        return deed == self.deed and self.colour in (colour, None)

    def done(self, kinds: Mapping[Deed, MissionKind]) -> bool:
        return self.progress >= kinds[self.deed].goal


MISSIONS_1: dict[Deed, MissionKind] = {
    "matches": MissionKind("Make {goal} {colour} matches by hand", 30, "health", "stones"),
    "kills": MissionKind("Kill {goal} {colour} enemies", 20, "damage", "enemies"),
    "big_matches": MissionKind("Make {goal} matches of four or more", 20, "health"),
    "afflicted_kills": MissionKind("Kill {goal} enemies that have a status", 20, "damage"),
    "cascades": MissionKind("Set off {goal} cascades", 20, "health"),
}
