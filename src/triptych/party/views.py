"""The ready-to-draw screens that activities share, and their parts.

A screen whose name opens with Guest is for one phone, and one with Host is for the projector.
"""

import msgspec


class View(msgspec.Struct, frozen=True):
    """Something that a page draws as it is."""


class Timer(View, frozen=True):
    """A countdown. It stands still while the party is paused."""

    left_ms: int
    total_ms: int


class QuestionView(View, frozen=True):
    """A question with nothing that tells its answer."""

    id: int  # by which inputs name it
    number: int  # from 1
    count: int  # of questions in all, or 0 if that is not known
    text: str
    picture: str  # its name, or empty
    category: str
    options: tuple[str, ...]  # empty during the time to read


class Standing(View, frozen=True):
    """One guest's line in a table of points."""

    seat: int
    name: str
    points: int
    place: int  # from 1; ties share one
    moved: int  # places gained by the last question, or lost if negative


class Miss(View, frozen=True):
    """A question that a guest got wrong or left unanswered."""

    text: str
    picture: str
    chosen: str  # empty if they gave no answer
    answer: str
    explanation: str


class GuestLobby(View, frozen=True, tag="lobby"):
    """The wait for the next activity."""

    standing: Standing | None  # in the running total, once something has been played
    misses: tuple[Miss, ...]  # in the last activity


class GuestQuestion(View, frozen=True, tag="question"):
    """A question that is being read or answered."""

    question: QuestionView
    timer: Timer | None  # for reading while there are no options, and then for this guest's answer
    chosen: int | None
    can_answer: bool


class GuestReveal(View, frozen=True, tag="reveal"):
    """How a guest did on the question that has closed."""

    question: QuestionView
    right: int
    chosen: int | None
    gained: int
    explanation: str
    void: bool
    standing: Standing | None  # None at a guest's own pace, where they send Continue to go on
    asked: bool = True  # False for a guest who arrived after it had closed


class GuestPodium(View, frozen=True, tag="podium"):
    """The end of an activity, for one guest."""

    standing: Standing | None  # None while others are still at their homework
    points: int
    right: int
    asked: int
    podium: tuple[Standing, ...]
    misses: tuple[Miss, ...]


class HostLobby(View, frozen=True, tag="lobby"):
    """The wait for the next activity."""

    played: int  # activities so far
    totals: tuple[Standing, ...]  # the top ten of the running total, once there is one


class HostQuestion(View, frozen=True, tag="question"):
    """A question that is being read or answered."""

    question: QuestionView
    timer: Timer
    answered: int
    expected: int  # those who have answered, and those who are waited for
    overtime: bool  # only guests with double time can still answer


class HostReveal(View, frozen=True, tag="reveal"):
    """The right answer, how the room voted, and who leads."""

    question: QuestionView
    right: int
    votes: tuple[int, ...]  # by option
    unanswered: int
    explanation: str
    void: bool
    top: tuple[Standing, ...]  # five at most
    timer: Timer | None  # until it goes on by itself


class HostPodium(View, frozen=True, tag="podium"):
    """The end of an activity."""

    top: tuple[Standing, ...]  # five at most, of whom places 1 to 3 are on the podium


class RosterLine(View, frozen=True):
    """One guest, as the host's list shows them."""

    seat: int
    name: str
    connected: bool
    double_time: bool
    total: int


class ClaimView(View, frozen=True):
    """A new device's request for a seat."""

    claim: int
    name: str
    connected: bool  # the seat's present device is, so the claim may be someone else's
