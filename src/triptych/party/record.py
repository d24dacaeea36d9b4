"""What is stored of a party: its set-up, and a log of its inputs."""

import msgspec

from triptych.party.activities import ActivitySettings, GuestInput, HostInput
from triptych.party.cards import Card
from triptych.party.inputs import ByHost, ClaimSeat, Erased, Join, Presence, Restart, Tick
from triptych.party.rules import RULES_VERSION


class Setup(msgspec.Struct, frozen=True):
    """What a party begins with. The seed orders the options, so no page is ever sent it."""

    seed: int
    rules: int = RULES_VERSION


class Start(ByHost, frozen=True, tag="start"):
    """Starts an activity. The server makes it from the host's request, by dealing the cards."""

    settings: ActivitySettings
    cards: tuple[Card, ...]  # in the order in which to ask them
    title: str = ""  # such as the pack's name


AnyInput = Join | ClaimSeat | Presence | Tick | Restart | Erased | Start | HostInput | GuestInput


class LogEntry(msgspec.Struct, frozen=True, array_like=True):
    """One row of the log."""

    at_ms: int  # since 1970, by the server's clock
    who: int  # a guest's seat, HOST or SERVER
    input: AnyInput
