"""One duel of a tournament: its turns, its clocks and how it is decided."""

from collections import Counter
from typing import NamedTuple

from triptych.core.errors import IllegalMove
from triptych.duel.marks import MARKS, SEAT, Cell, Mark
from triptych.duel.nested import Nested
from triptych.duel.setup import COMPUTER
from triptych.party.activity import NOT_NOW, PartyContext
from triptych.party.clock import timer
from triptych.party.duels import computer
from triptych.party.duels.board_view import board_view
from triptych.party.duels.inputs import NO_SUCH_SQUARE, Pick, TournamentSettings
from triptych.party.duels.questions import DealtCard, Questions
from triptych.party.duels.recording import RecordedDuel, Recording, Turn
from triptych.party.duels.table import Pairing, name_of
from triptych.party.duels.views import DuelStage, LiveDuel, Outcome, OwnDuel, Side
from triptych.party.inputs import Answer, ByGuest, Seat
from triptych.party.poll import CLOSED, NO_SUCH_OPTION
from triptych.party.scoresheet import UNANSWERED, Response
from triptych.party.views import GuestQuestion, GuestReveal

_TURNS_A_ROUND = 10_000  # more than the longest round has time for


class DuelResult(NamedTuple):
    """Who won a duel, if anyone, and why."""

    winner: Mark | None
    reason: str


class Duel:
    """Two players' turns, each of which is a pick, a question and its reveal."""

    def __init__(
        self,
        context: PartyContext,
        settings: TournamentSettings,
        questions: Questions,
        pairing: Pairing,
        round: int,
    ) -> None:
        self._context, self._questions = context, questions
        self.pairing, self.round = pairing, round
        self.guests = tuple(seat for seat in pairing if seat is not None)
        self.moved: set[Seat | None] = set()  # those who have picked a square
        self.stage: DuelStage = "pick"
        self.result: DuelResult | None = None
        self._knockout = settings.format == "knockout"
        self._recording = Recording(settings.board, context.rng)
        self._board = board_view(self._recording.match)
        self._right: Counter[Mark] = Counter()
        self._worth: Counter[Mark] = Counter()  # the points of its answers, second tries included
        self._dealt: DealtCard | None = None
        self._response = UNANSWERED
        self._pick_ms = 0
        self._start_turn()

    @property
    def deadline(self) -> int | None:
        """When `tick` is next due."""
        if self.stage == "over":
            return None
        rules = self._context.rules.duels
        if self._seat is None and self.stage == "pick":
            return self._since + rules.computer_pick_ms
        if self._seat is None and self.stage == "question":
            return self._since + rules.computer_answer_ms
        return self._since + self._span_ms()

    def tick(self) -> None:
        """Play for the computer, end a guest's time, or leave the reveal."""
        rules, rng = self._context.rules.duels, self._context.rng
        if self.stage == "reveal":
            self._start_turn()
        elif self._dealt and self._seat is None:
            question = self._dealt.card.question
            self._settle(self._dealt, computer.choose_option(question, rules.computer_misses, rng))
        elif self._dealt:
            self._settle(self._dealt, None)
        elif self._seat is None:
            self._ask(computer.choose_square(self._recording.match, rng))
        else:
            self._finish(Turn(self._elapsed_ms(), lapsed=True))
            self._start_turn()

    def play(self, seat: Seat, move: ByGuest) -> None:
        """Act on a player's pick or answer, or raise IllegalMove."""
        if seat != self._seat:
            raise IllegalMove("it is not your turn")
        in_time = self._elapsed_ms() < self._span_ms()
        if isinstance(move, Pick):
            if (self.stage, move.turn) != ("pick", self._turn) or not in_time:
                raise IllegalMove("the time for choosing that square has passed")
            if move.cell not in self._board.open:
                raise IllegalMove(NO_SUCH_SQUARE)
            self.moved.add(seat)
            self._ask(move.cell)
        elif isinstance(move, Answer) and self._dealt:
            if (self.stage, move.question) != ("question", self._turn) or not in_time:
                raise IllegalMove(CLOSED)
            if move.option not in range(len(self._dealt.card.question.options)):
                raise IllegalMove(NO_SUCH_OPTION)
            self._settle(self._dealt, move.option)
        else:
            raise IllegalMove(NOT_NOW)

    def resign(self, seat: Seat) -> None:
        """Give the duel to a removed player's opponent, unless it is decided already."""
        if self.result is None:
            self._recording.resign(MARKS[self.pairing.index(seat)])
            self._note_result()
        self.stop()

    def call_time(self) -> None:
        """Decide the duel as it stands, by marks and then by right answers."""
        board = self._recording.match.board
        marks = "".join((board.outer if isinstance(board, Nested) else board).rows)
        if self.result is None:
            counted = "boards" if isinstance(board, Nested) else "marks"
            self.result = (
                _lead(marks.count("X"), marks.count("O"), f"Time is up: more {counted}")
                or _lead(self._right["X"], self._right["O"], "Time is up: more right answers")
                or self._draw("Time is up, with the sides level")
            )
        self.stop()

    def stop(self) -> None:
        """Take no more moves. An open question does not count."""
        self.stage, self._dealt = "over", None
        self._board = board_view(self._recording.match, stopped=True)

    def on_restart(self) -> None:
        """Leave the mover enough time to come back."""
        least = min(self._context.rules.restart_ms, self._span_ms())
        self._added_ms += max(0, least - (self._span_ms() - self._elapsed_ms()))

    def recorded(self) -> RecordedDuel:
        """Return the duel, for its replay."""
        x, o = map(self._name, MARKS)
        side = MARKS[self.pairing.index(None)] if None in self.pairing else None
        return RecordedDuel(f"Round {self.round}: {x} against {o}", (x, o), self._recording, side)

    def live_view(self) -> LiveDuel:
        """Return what anyone may see of the duel."""
        x, o = (Side(self._name(m), self.pairing[SEAT[m]] is None, self._right[m]) for m in MARKS)
        outcome = None
        if self.result:
            winner, reason = self.result
            outcome = Outcome(winner, f"{self._name(winner)} wins" if winner else "A draw", reason)
        return LiveDuel(x, o, self._board, self._knockout and None in self.pairing, outcome)

    def own_view(self, seat: Seat, now: int) -> OwnDuel:
        """Return the duel as one of its players sees it."""
        left = timer(self._since + self._span_ms(), self._span_ms(), now)
        poll: GuestQuestion | GuestReveal | None = None
        again = False
        if dealt := self._dealt:
            asked, response = dealt.card.question, self._response
            view = dealt.card.view(self._turn, self._turn % _TURNS_A_ROUND, 0)
            again = dealt.again and self._seat is not None
            if self.stage == "question":
                poll = GuestQuestion(view, left, None, can_answer=seat == self._seat)
            else:
                gained = 0 if again or self._seat is None else response.points
                poll = GuestReveal(
                    view, asked.right, response.option, gained, asked.explanation, False, None
                )
        mark, picking = MARKS[self.pairing.index(seat)], left if self.stage == "pick" else None
        live = self.live_view()
        return OwnDuel(self.stage, live, mark, self._mover, self._turn, picking, poll, again)

    @property
    def _seat(self) -> Seat | None:
        """The mover's seat, or None for the computer."""
        return self.pairing[SEAT[self._mover]]

    def _name(self, mark: Mark) -> str:
        seat = self.pairing[SEAT[mark]]
        return COMPUTER if seat is None else name_of(self._context.roster, seat)

    def _start_turn(self) -> None:
        match = self._recording.match
        self._dealt = None
        self._mover, self._turn = match.turn, self.round * _TURNS_A_ROUND + match.rounds + 1
        self._enter("over" if match.over else "pick")

    def _enter(self, stage: DuelStage) -> None:
        self.stage, self._since, self._added_ms = stage, self._context.clock.now, 0

    def _ask(self, cell: Cell) -> None:
        # The computer is asked what its opponent, who watches, has not seen.
        self._dealt = self._questions.deal(self.guests[0] if self._seat is None else self._seat)
        self._board, self._pick_ms = board_view(self._recording.match, cell), self._elapsed_ms()
        self._enter("question")

    def _settle(self, dealt: DealtCard, option: int | None) -> None:
        turn = Turn(self._pick_ms, self._board.chosen, dealt.card, option, self._elapsed_ms())
        points = self._questions.points(turn.answer_ms, self._span_ms()) * turn.right
        self._response = Response(option, turn.answer_ms, points)
        if self._seat is not None:
            self._questions.record(self._seat, dealt, self._response)
        for seat in self.guests:
            self._questions.deck.show(seat, dealt.number, solved=turn.right and seat == self._seat)
        self._right[self._mover] += turn.right
        self._worth[self._mover] += points
        self._finish(turn)
        self._enter("reveal")

    def _finish(self, turn: Turn) -> None:
        self._recording.play(turn)
        self._board = board_view(self._recording.match)
        self._note_result()

    def _note_result(self) -> None:
        match = self._recording.match
        if match.over:
            reason = self._recording.reason
            self.result = DuelResult(match.winner, reason) if match.winner else self._draw(reason)

    def _draw(self, reason: str) -> DuelResult:
        """Return a draw, which a knockout settles by the average points of a turn, or by lot."""
        if not self._knockout or None in self.pairing:
            return DuelResult(None, reason)
        o_turns = self._recording.match.rounds // 2
        x_turns = self._recording.match.rounds - o_turns
        return _lead(
            self._worth["X"] * o_turns, self._worth["O"] * x_turns, "A draw: more points a turn"
        ) or DuelResult(self._context.rng.choice(MARKS), "A draw: settled by lot")

    def _span_ms(self) -> int:
        """Return how long the present stage may last."""
        rules = self._context.rules.duels
        if self.stage in ("reveal", "over"):
            return rules.right_ms if self._response.points else rules.wrong_ms
        time_ms = self._dealt.time_ms if self._dealt else rules.pick_ms
        allowed_ms = time_ms * self._context.roster.time_factor(self._seat) + self._added_ms
        left_ms = self._recording.turn_ms - (self._pick_ms if self._dealt else 0)
        return min(allowed_ms, max(1, left_ms))

    def _elapsed_ms(self) -> int:
        return self._context.clock.now - self._since


def _lead(x: int, o: int, reason: str) -> DuelResult | None:
    """Return a win for the side with the greater figure, if they differ."""
    return None if x == o else DuelResult("X" if x > o else "O", reason)
