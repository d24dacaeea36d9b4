"""The messages of a party's pages. Each state is whole, and ready to draw."""

from typing import Annotated

import msgspec
from msgspec import Meta

from triptych.online.wire.common import Message, Word
from triptych.party.activities import ActivitySettings, GuestInput, HostInput
from triptych.party.pages import DoorView, GuestView, HostView

MOST_QUESTIONS = 500  # in one activity


class PartyJoin(Message, tag="party_join"):
    """Asks for a seat."""

    nickname: Word = ""  # empty for a generated one


class PartyClaim(Message, tag="party_claim"):
    """Asks the host for the seat that this guest had on another device."""

    nickname: Word


class PartyPlay(Message, tag="party_play"):
    """A guest's input. The next state that shows it is its acknowledgement."""

    input: GuestInput


class PartyCommand(Message, tag="party_command"):
    """A host's input."""

    input: HostInput


class QuestionChoice(msgspec.Struct, frozen=True):
    """Which questions the server is to deal for an activity."""

    packs: Annotated[tuple[Word, ...], Meta(max_length=100)] = ()  # empty for the built-in one
    categories: tuple[Word, ...] = ()  # empty for all
    difficulty: Word = ""  # empty for any
    count: Annotated[int, Meta(ge=1, le=MOST_QUESTIONS)] | None = None  # None for all
    shuffle: bool = False  # otherwise they come in the packs' order


class PartyStart(Message, tag="party_start"):
    """The host's request to start an activity."""

    settings: ActivitySettings
    questions: QuestionChoice


class PartyClose(Message, tag="party_close"):
    """The host's order to end the whole party. Its results are kept."""


class GuestState(Message, tag="guest_state"):
    """All that a guest's page shows."""

    view: GuestView | DoorView


class HostState(Message, tag="host_state"):
    """All that the host's page shows of the party."""

    view: HostView


class PartySummary(msgspec.Struct):
    """An open party, as the host's page lists it."""

    code: str
    opened: int  # ms since 1970
    guests: int
    homework: bool
    title: str  # of its activity, or empty in the lobby


class PackChoice(msgspec.Struct):
    """A pack that an activity can be dealt from."""

    name: str
    count: int
    categories: dict[str, int]
    counts: list[tuple[str, str, int]]  # by category and difficulty


class QuestionChoices(msgspec.Struct):
    """What the form that sets up an activity offers."""

    packs: list[PackChoice]
    left_out: tuple[str, ...]  # categories of the built-in pack that are dealt only if chosen


PartyRequest = PartyJoin | PartyClaim | PartyPlay | PartyCommand | PartyStart | PartyClose
PartyEvent = GuestState | HostState
