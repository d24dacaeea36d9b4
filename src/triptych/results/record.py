"""What is kept of one activity. Its fields are stored data."""

from datetime import datetime

import msgspec

from triptych.party.cards import Card

FORMAT = 1


class GuestResponse(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """What one guest did with a question."""

    guest: int  # an index into the result's guests
    option: int | None  # None if they gave no answer
    time_ms: int
    points: int
    first_try: bool = True  # or they never reached it, or had seen its key; it counts only for them


class AskedQuestion(msgspec.Struct, frozen=True):
    """A question, with a response from each guest who was asked it."""

    card: Card
    responses: tuple[GuestResponse, ...]
    void: bool = False


class DuelStanding(msgspec.Struct, frozen=True):
    """A team's place in a Team Duel, or a player's in a Tournament."""

    place: int
    name: str
    detail: str  # the team's members, or the player's wins and losses


class Versioned(msgspec.Struct, frozen=True):
    """All that every format, however new, has in common."""

    format: int


class Result(Versioned, frozen=True):
    """The answers in one activity. Its pictures and replays are kept beside it."""

    id: str
    activity: str  # such as "quiz"
    title: str  # such as the pack's name
    played_at: datetime  # when it began
    under_way: bool
    guests: tuple[str, ...]  # their nicknames, in order of arrival
    questions: tuple[AskedQuestion, ...]  # in the order asked
    duels: tuple[str, ...]  # the titles of those that have replays
    standings: tuple[DuelStanding, ...]  # by those duels, best first
    pictures: tuple[str, ...]  # the names of those that its questions and its duels show
