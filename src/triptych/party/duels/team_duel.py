"""Team Duel: one half of the room plays the other, by votes on squares and on answers."""

from collections.abc import Sequence

from triptych.core.errors import IllegalMove
from triptych.duel.marks import Cell, Mark
from triptych.party import inputs
from triptych.party.activity import NOT_NOW, Activity, PartyContext
from triptych.party.cards import Card
from triptych.party.clock import timer
from triptych.party.duels.board_view import board_view
from triptych.party.duels.deck import Deck
from triptych.party.duels.inputs import NO_SUCH_SQUARE, Pick, TeamDuelSettings
from triptych.party.duels.recording import RecordedDuel, Recording, Turn
from triptych.party.duels.teams import Teams, most_chosen
from triptych.party.duels.views import (
    Decision,
    GuestTeamDuel,
    HostTeamDuel,
    Outcome,
    Team,
    TeamStage,
)
from triptych.party.duels.vote import Vote
from triptych.party.inputs import EVERYONE, HOST, ByGuest, ByHost, Changed, Seat
from triptych.party.poll import CLOSED, Poll
from triptych.party.scoresheet import ScoredQuestion

_ROOM = HOST  # everyone sees every key, so the deck knows the room as one player


class TeamDuel(Activity[TeamDuelSettings, GuestTeamDuel, HostTeamDuel]):
    """One match, whose every turn is a vote, a poll of the whole room, and its reveal."""

    def __init__(
        self, context: PartyContext, settings: TeamDuelSettings, cards: Sequence[Card]
    ) -> None:
        if len(context.roster.guests) < 2:
            raise IllegalMove("a Team Duel needs at least two guests")
        super().__init__(context, settings, cards)
        self.auto_advance = settings.auto_advance
        self.teams = Teams(context.roster, context.rng)
        self._deck = Deck(cards, context.rng)
        self._recording = Recording(settings.board, context.rng)
        self._scored: dict[int, tuple[ScoredQuestion, int]] = {}  # with its card, by its number
        self._number = 0  # of the latest vote or question, by which inputs name it
        self._card = self._vote_ms = self._revealed_at = 0
        self._start_vote()

    @property
    def stage(self) -> TeamStage:
        if self.over:
            return "over"
        return "vote" if self._poll is None else "reveal" if self._decision else "question"

    @property
    def winner(self) -> Mark | None:
        return self._recording.match.winner

    @property
    def deadline(self) -> int | None:
        if self._poll is None:
            return self._vote.deadline
        if self._decision and self.auto_advance:
            return self._revealed_at + self._reveal_ms()
        return self._poll.deadline

    def tick(self) -> Changed:
        if self._poll is None:
            self._close_vote()
        elif self._decision:
            self._go_on()
        else:
            self._poll.tick()
            self._decide()
        return EVERYONE

    def play(self, seat: Seat, move: ByGuest) -> Changed:
        if isinstance(move, Pick):
            self._cast(seat, move)
            return (seat,)
        if not isinstance(move, inputs.Answer) or self._poll is None:
            raise IllegalMove(NOT_NOW)
        changed = self._poll.answer(seat, move)
        self._decide()
        return changed

    def command(self, command: ByHost) -> Changed:
        match command:
            case inputs.Void(number) if number in self._scored:
                question, card = self._scored[number]
                self.sheet.void(question)
                self._deck.drop(card)
            case _ if self.over:
                raise IllegalMove(CLOSED)
            case inputs.Next() if self._decision:
                self._go_on()
            case inputs.AutoAdvance(on):
                self.auto_advance, self._revealed_at = on, self.context.clock.now
            case inputs.Reveal() | inputs.Skip() | inputs.Void() | inputs.AddTime():
                if command.question != self._number or self._decision:
                    raise IllegalMove(CLOSED)
                self._steer(command)
            case _:
                raise IllegalMove(NOT_NOW)
        return EVERYONE

    def end(self) -> None:
        super().end()
        self._board = board_view(self._recording.match, stopped=True)

    def on_guest(self, seat: Seat) -> Changed:
        if seat in self.context.roster.guests:
            self.teams.admit(seat)
        else:
            self._vote.cells.pop(seat, None)
        changed = self._poll.on_guest(seat) if self._poll else ()
        self._decide()
        return changed

    def on_restart(self) -> None:
        self._vote.start_again()
        self._revealed_at = self.context.clock.now
        if self._poll:
            self._poll.on_restart()

    def recorded(self) -> list[RecordedDuel]:
        """Return the match, for its replay."""
        return [RecordedDuel("Team X against Team O", ("Team X", "Team O"), self._recording)]

    def guest_screen(self, seat: Seat, now: int) -> GuestTeamDuel:
        stage, team = self.stage, self.teams.of(seat)
        voting = stage == "vote"
        return GuestTeamDuel(
            stage=stage,
            team=team,
            board=self._board,
            turn=self._number,
            timer=self._vote.timer(now) if voting else None,
            can_vote=voting and team == self._recording.match.turn,
            vote=self._vote.cells.get(seat) if voting else None,
            poll=self._poll.guest_screen(seat, now) if self._poll and not self.over else None,
            decision=None if self.over else self._decision,
            outcome=self._outcome(),
            podium=self.sheet.guest_podium(seat) if self.over else None,
        )

    def host_screen(self, now: int) -> HostTeamDuel:
        stage, poll = self.stage, None
        if self._poll and not self.over:
            span = self._reveal_ms()
            going_on = timer(self._revealed_at + span, span, now) if self.auto_advance else None
            poll = self._poll.host_screen(now, going_on)
        return HostTeamDuel(
            stage=stage,
            teams=(self._team("X"), self._team("O")),
            board=self._board,
            turn=self._number,
            timer=self._vote.timer(now) if stage == "vote" else None,
            votes=self._vote.tally() if stage == "vote" else (),
            poll=poll,
            decision=None if self.over else self._decision,
            outcome=self._outcome(),
            podium=self.sheet.host_podium() if self.over else None,
        )

    def _start_vote(self) -> None:
        self._number += 1
        self._turn_ends = self.context.clock.now + self._recording.turn_ms
        self._vote = Vote(self.context, self._turn_ends)
        self._poll: Poll | None = None
        self._decision: Decision | None = None
        self._board = board_view(self._recording.match)

    def _cast(self, seat: Seat, pick: Pick) -> None:
        match = self._recording.match
        if self._poll or pick.turn != self._number or self.context.clock.now >= self._vote.deadline:
            raise IllegalMove("that vote has closed")
        if self.teams.of(seat) != match.turn:
            raise IllegalMove("it is the other team's turn to choose a square")
        if pick.cell not in self._board.open:
            raise IllegalMove(NO_SUCH_SQUARE)
        self._vote.cast(seat, pick.cell)

    def _close_vote(self) -> None:
        cell: Cell = self._vote.leader or self.context.rng.choice(self._board.open)
        self._board = board_view(self._recording.match, cell)
        self._vote_ms = self._vote.elapsed_ms
        self._ask()

    def _ask(self) -> None:
        self._card = self._deck.deal(_ROOM)
        card = self._deck.cards[self._card]
        self._poll = Poll(
            self.context, self.settings, self.sheet, card, self._number, ends_by=self._turn_ends
        )

    def _steer(self, command: ByHost) -> None:
        """Lengthen or close the open vote or question, or put another question in its place."""
        if isinstance(command, inputs.AddTime):
            (self._poll or self._vote).add_time()
        elif self._poll is None:
            self._close_vote()
        elif not isinstance(command, inputs.Reveal):
            self._deck.drop(self._card)
            self._number += 1
            self._ask()
        elif self._poll.reading:
            raise IllegalMove(NOT_NOW)
        else:
            self._poll.close()
            self._decide()

    def _decide(self) -> None:
        """Play the turn by the moving team's answers, if the poll has just closed."""
        poll, mover = self._poll, self._recording.match.turn
        if poll is None or poll.scored is None or self._decision:
            return
        answers = [each for seat, each in poll.answers.items() if self.teams.of(seat) == mover]
        options = [answer.option for answer in answers]
        option = most_chosen(options)
        taken_ms = answers[-1].taken_ms if answers else 0
        lapsed = not answers and not self._vote.cells
        turn = Turn(self._vote_ms, self._board.chosen, poll.card, option, taken_ms, lapsed)
        self._recording.play(turn)
        self._deck.show(_ROOM, self._card, solved=turn.right)
        votes = tuple(map(options.count, range(len(poll.card.question.options))))
        tied = option is not None and votes.count(votes[option]) > 1
        self._decision = Decision(mover, option, turn.right, votes, tied)
        self._scored[poll.number] = poll.scored, self._card
        self._board, self._revealed_at = board_view(self._recording.match), self.context.clock.now

    def _go_on(self) -> None:
        if self._recording.match.over:
            self.end()
        else:
            self._start_vote()

    def _reveal_ms(self) -> int:
        return self.context.rules.time_to_reveal(self._deck.cards[self._card].question)

    def _team(self, mark: Mark) -> Team:
        guests, seats = self.context.roster.guests, self.teams.members(mark)
        points = sum(map(self.sheet.standings.points, seats))
        return Team(mark, tuple(guests[s].name for s in seats), self.teams.connected(mark), points)

    def _outcome(self) -> Outcome | None:
        match = self._recording.match
        if match.over:
            headline = f"Team {match.winner} wins" if match.winner else "A draw"
            return Outcome(match.winner, headline, self._recording.reason)
        return Outcome(None, "No result", "The host ended the match") if self.over else None
