"""A tournament's players, how their duels have gone, and their places."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from triptych.duel.marks import MARKS, Mark
from triptych.party.duels.views import TableLine
from triptych.party.inputs import Seat
from triptych.party.roster import Roster

Pairing = tuple[Seat | None, Seat | None]  # X and O; None is the computer


@dataclass(slots=True)
class Player:
    """One entrant's finished duels."""

    won: int = 0
    drawn: int = 0
    lost: int = 0
    points: int = 0  # for answers
    x_surplus: int = 0  # duels as X, less those as O
    opponents: list[Seat | None] = field(default_factory=list)

    @property
    def halves(self) -> int:
        """The score, in halves of a win."""
        return 2 * self.won + self.drawn


class Table:
    """Ranks the players by score, then by their opponents' scores if asked, then by points."""

    def __init__(self, roster: Roster, *, by_opposition: bool) -> None:
        self._roster, self._by_opposition = roster, by_opposition
        self.players = {seat: Player() for seat in roster.guests}  # any since removed included
        self._lines: dict[Seat, TableLine] = {}
        self._ranked_edition: int | None = None  # of the roster

    @property
    def seats(self) -> list[Seat]:
        """The players who are still in the party."""
        return [seat for seat in self.players if seat in self._roster.guests]

    def admit(self, seat: Seat) -> None:
        """Enter a late arrival, with no score."""
        self.players.setdefault(seat, Player())
        self._ranked_edition = None

    def sides(self, first: Seat | None, second: Seat | None) -> Pairing:
        """Give X to whichever of two has had it less, or else to the first."""
        surplus = [0 if seat is None else self.players[seat].x_surplus for seat in (first, second)]
        return (second, first) if surplus[1] < surplus[0] else (first, second)

    def record(self, pairing: Pairing, winner: Mark | None) -> None:
        """Enter a duel's result."""
        for mark, seat, opponent in zip(MARKS, pairing, reversed(pairing), strict=True):
            if seat is not None:
                player = self.players[seat]
                player.won += winner == mark
                player.drawn += winner is None
                player.lost += winner not in (mark, None)
                player.x_surplus += 1 if mark == "X" else -1
                player.opponents.append(opponent)
        self._ranked_edition = None

    def set_points(self, seat: Seat, points: int) -> None:
        self.players[seat].points = points
        self._ranked_edition = None

    def lines(self) -> dict[Seat, TableLine]:
        """Return the line of each player who is still in the party, best first."""
        if self._ranked_edition != self._roster.edition:
            self._lines = self.ranked(
                {seat: each.name for seat, each in self._roster.guests.items()}
            )
            self._ranked_edition = self._roster.edition
        return self._lines

    def ranked(self, names: Mapping[Seat, str]) -> dict[Seat, TableLine]:
        """Return the line of each player who is named, best first."""
        merits = {seat: self._merit(each) for seat, each in self.players.items() if seat in names}
        places: dict[tuple[int, int, int], int] = {}  # by merit
        lines = {}
        for row, seat in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), 1):
            player, (halves, opposition, points) = self.players[seat], merits[seat]
            lines[seat] = TableLine(
                seat, names[seat], places.setdefault(merits[seat], row), _score(halves),
                player.won, player.drawn, player.lost, _score(opposition), points,
            )  # fmt: skip
        return lines

    def _merit(self, player: Player) -> tuple[int, int, int]:
        met = (self.players[seat] for seat in player.opponents if seat is not None)
        opposition = sum(each.halves for each in met) if self._by_opposition else 0
        return player.halves, opposition, player.points


def name_of(roster: Roster, seat: Seat) -> str:
    """Return a player's name. A removed guest's is not shown again, as it may be why they were."""
    return roster.guests[seat].name if seat in roster.guests else "Removed guest"


def _score(halves: int) -> str:
    return "½" if halves == 1 else f"{halves // 2}{'½' * (halves % 2)}"
