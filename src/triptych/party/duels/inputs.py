"""The settings and the input of Team Duel and Tournament. Their tags and fields are stored."""

from typing import Annotated, Literal

from msgspec import Meta

from triptych.duel.marks import Cell
from triptych.party.activity import Settings
from triptych.party.inputs import ByGuest, Number

BoardId = Literal["classic", "shifting", "scaleup", "blitz", "ultimate"]
Format = Literal["swiss", "knockout"]

NO_SUCH_SQUARE = "that square cannot be played"


class TeamDuelSettings(Settings, frozen=True, tag="team-duel"):
    """The host's choices for a Team Duel."""

    board: BoardId = "classic"
    auto_advance: bool = False


class TournamentSettings(Settings, frozen=True, tag="tournament"):
    """The host's choices for a tournament."""

    board: BoardId = "classic"
    format: Format = "swiss"
    rounds: Annotated[int, Meta(ge=1, le=12)] | None = None  # of Swiss; else by how many play
    round_minutes: Annotated[int, Meta(ge=1, le=60)] | None = None  # else by the board
    auto_advance: bool = False


class Pick(ByGuest, frozen=True, tag="pick"):
    """Votes for a square in a Team Duel, or chooses one in a tournament."""

    turn: Number  # as the view gives it
    row: Number
    column: Number

    @property
    def cell(self) -> Cell:
        return self.row, self.column
