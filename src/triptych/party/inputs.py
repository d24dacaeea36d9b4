"""The inputs that every party takes. Their tags and fields are stored, and sent by the pages."""

from typing import Annotated, Final, Literal

import msgspec
from msgspec import Meta

Seat = int  # a guest's number, in order of arrival; it is never given to another guest
HOST: Final = -1  # in place of a seat, as the maker of an input
SERVER: Final = -2

EVERYONE: Final = "everyone"
Changed = tuple[Seat, ...] | Literal["everyone"]  # the guests whose views an input has changed

Number = Annotated[int, Meta(ge=0, lt=2**31)]
Text = Annotated[str, Meta(max_length=256)]


class Input(msgspec.Struct, frozen=True, omit_defaults=True):
    """Something that happens to a party."""


class ByServer(Input, frozen=True):
    """An input that only the server makes. No page can send one."""


class ByHost(Input, frozen=True):
    """An input that only the host makes."""


class ByGuest(Input, frozen=True):
    """An input that a seated guest makes."""


class Join(ByServer, frozen=True, tag="join"):
    """Seats the device with that key, as connected."""

    key: str
    nickname: str = ""  # empty for a generated one


class ClaimSeat(ByServer, frozen=True, tag="claim_seat"):
    """Asks the host to give a new device the seat that has this nickname."""

    key: str
    nickname: str


class Presence(ByServer, frozen=True, tag="presence"):
    """Says that a guest's device has come back, or has been lost."""

    seat: Seat
    connected: bool


class Tick(ByServer, frozen=True, tag="tick"):
    """Says that the party's deadline has passed."""


class Restart(ByServer, frozen=True, tag="restart"):
    """Says that the server has been down since the last input, and that nobody is connected."""


class Erased(ByServer, frozen=True, tag="erased"):
    """Stands in a log for the start of an activity whose result has been deleted."""


class Rename(ByHost, frozen=True, tag="rename"):
    """Changes a guest's nickname."""

    seat: Number
    nickname: Text = ""  # empty for a generated one


class Remove(ByHost, frozen=True, tag="remove"):
    """Puts a guest out of the party and its standings. Their scored answers stay."""

    seat: Number


class Lock(ByHost, frozen=True, tag="lock"):
    """Locks the door to newcomers, or opens it."""

    on: bool


class GeneratedNames(ByHost, frozen=True, tag="generated_names"):
    """Insists on generated nicknames, which replaces those that guests typed, or stops."""

    on: bool


class DoubleTime(ByHost, frozen=True, tag="double_time"):
    """Gives double time to one guest or to everyone, or takes it back."""

    on: bool
    seat: Number | None = None


class SettleClaim(ByHost, frozen=True, tag="settle_claim"):
    """Allows or refuses a new device's claim to a seat."""

    claim: Number
    allow: bool


class Pause(ByHost, frozen=True, tag="pause"):
    """Stops every timer of the activity, or lets them run again."""

    on: bool


class End(ByHost, frozen=True, tag="end"):
    """Ends the activity early. A question that is still open does not count."""


class ToLobby(ByHost, frozen=True, tag="to_lobby"):
    """Leaves an activity that is over for the lobby, which shows the running total."""


class Next(ByHost, frozen=True, tag="next"):
    """Goes on from a revealed answer."""


class Reveal(ByHost, frozen=True, tag="reveal"):
    """Closes the open question without waiting for the rest."""

    question: Number  # its view's id


class Skip(ByHost, frozen=True, tag="skip"):
    """Drops the open question unscored, and goes on."""

    question: Number


class AddTime(ByHost, frozen=True, tag="add_time"):
    """Gives everyone longer for the open question."""

    question: Number


class Void(ByHost, frozen=True, tag="void"):
    """Takes back a bad question's points, and leaves it out of the results."""

    question: Number


class AutoAdvance(ByHost, frozen=True, tag="auto_advance"):
    """Lets the activity go on from each reveal by itself, or has it wait for the host."""

    on: bool


class Answer(ByGuest, frozen=True, tag="answer"):
    """Chooses an option, by its place in the view."""

    question: Number  # its view's id
    option: Number


class Continue(ByGuest, frozen=True, tag="continue"):
    """Asks for the next question, where guests go at their own pace."""
