"""The screens of Team Duel and Tournament, and their parts."""

from typing import Literal

from triptych.duel.marks import Cell, Mark
from triptych.party.duels.board_view import BoardView
from triptych.party.duels.inputs import Format
from triptych.party.views import (
    GuestPodium,
    GuestQuestion,
    GuestReveal,
    HostPodium,
    HostQuestion,
    HostReveal,
    Timer,
    View,
)

TeamStage = Literal["vote", "question", "reveal", "over"]
DuelStage = Literal["pick", "question", "reveal", "over"]
TournamentStage = Literal["round", "break", "over"]


class Outcome(View, frozen=True):
    """How a duel ended."""

    winner: Mark | None
    headline: str  # such as "Ada wins"
    reason: str  # such as "Three in a row"


class Decision(View, frozen=True):
    """The answer that counted for the team whose turn it was."""

    team: Mark
    option: int | None  # None if none of them answered
    right: bool
    votes: tuple[int, ...]  # that team's, by option
    tied: bool  # another option had as many, but reached that count later


class GuestTeamDuel(View, frozen=True, tag="team-duel"):
    """A Team Duel on one phone."""

    stage: TeamStage
    team: Mark
    board: BoardView
    turn: int  # by which a Pick names the vote
    timer: Timer | None  # of the vote
    can_vote: bool  # a vote can be changed until the time is up
    vote: Cell | None
    poll: GuestQuestion | GuestReveal | None
    decision: Decision | None  # at the reveal
    outcome: Outcome | None  # from the last reveal on
    podium: GuestPodium | None


class Team(View, frozen=True):
    """One side of the room."""

    mark: Mark
    names: tuple[str, ...]
    connected: int
    points: int  # its members' together


class SquareVotes(View, frozen=True):
    """The votes for one square."""

    cell: Cell
    count: int
    leading: bool


class HostTeamDuel(View, frozen=True, tag="team-duel"):
    """A Team Duel on the projector."""

    stage: TeamStage
    teams: tuple[Team, Team]  # X and O
    board: BoardView
    turn: int  # by which Reveal, Skip and AddTime name the vote, as they do a question by its id
    timer: Timer | None  # of the vote
    votes: tuple[SquareVotes, ...]
    poll: HostQuestion | HostReveal | None
    decision: Decision | None  # at the reveal
    outcome: Outcome | None  # from the last reveal on
    podium: HostPodium | None


class Side(View, frozen=True):
    """One player of a tournament's duel."""

    name: str
    computer: bool
    right: int  # answers in this duel


class LiveDuel(View, frozen=True):
    """A tournament's duel as anyone may see it, with no question."""

    x: Side
    o: Side
    board: BoardView
    bye: bool  # its guest goes through to a knockout's next round, whoever wins
    outcome: Outcome | None


class OwnDuel(View, frozen=True):
    """A tournament's duel for one of its players, who sees the other's questions too."""

    stage: DuelStage
    live: LiveDuel
    mark: Mark  # this player's
    mover: Mark  # who picks or answers, or at the reveal who did
    turn: int  # by which a Pick names this turn
    timer: Timer | None  # for picking
    poll: GuestQuestion | GuestReveal | None  # its `chosen` and `gained` are the mover's
    again: bool  # the mover has seen this question's key, so it earns a mark but no points


class TableLine(View, frozen=True):
    """One player's line in a tournament's table, as of the last finished round."""

    seat: int
    name: str
    place: int  # from 1; ties share one
    score: str  # such as "2½": one for a win and a half for a draw
    won: int
    drawn: int
    lost: int
    opposition: str  # their opponents' scores together, which breaks ties in Swiss
    points: int  # for answers, which break the ties that remain


class BracketPair(View, frozen=True):
    """Two places in a knockout's bracket. Pairs 2n and 2n + 1 lead to the next round's pair n."""

    names: tuple[str, str]  # one is empty for a bye, or until it is known
    through: int | None  # which of them went on


class GuestTournament(View, frozen=True, tag="tournament"):
    """A tournament on one phone. It holds nothing that another duel's moves change."""

    stage: TournamentStage
    format: Format
    round: int  # from 1; in a break, the one that has ended
    rounds: int
    timer: Timer | None  # the round's limit
    duel: OwnDuel | None  # this round's, which stays through the break
    note: str  # what comes next for a guest who is not playing, or empty
    line: TableLine | None  # once a round has ended
    top: tuple[TableLine, ...]  # five at most, between rounds and at the end
    podium: GuestPodium | None  # their points and misses; the places are in `top`


class HostTournament(View, frozen=True, tag="tournament"):
    """A tournament on the projector."""

    stage: TournamentStage
    format: Format
    round: int  # by which AddTime lengthens it and Skip ends it; Next starts the one after
    rounds: int
    timer: Timer | None  # the round's limit, or the time until a break ends by itself
    duels: tuple[LiveDuel, ...]  # in Swiss, the leaders' first
    table: tuple[TableLine, ...]
    bracket: tuple[tuple[BracketPair, ...], ...]  # by round; only a knockout has one
