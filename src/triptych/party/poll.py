"""One question put to the whole room: the time to read it, the answers, and the reveal."""

from msgspec.structs import replace

from triptych.core.errors import IllegalMove
from triptych.party.activity import PartyContext, Settings
from triptych.party.cards import Card
from triptych.party.clock import timer
from triptych.party.inputs import EVERYONE, Answer, Changed, Seat
from triptych.party.scoresheet import LEADERS, UNANSWERED, Response, ScoredQuestion, Scoresheet
from triptych.party.views import GuestQuestion, GuestReveal, HostQuestion, HostReveal, Timer

CLOSED = "that question has closed"
TIME_UP = "the time for that question is up"
NO_SUCH_OPTION = "that is not one of the options"


class Poll:
    """A question that everyone answers at once. Nothing reaches the scoresheet until it closes."""

    def __init__(
        self,
        context: PartyContext,
        settings: Settings,
        sheet: Scoresheet,
        card: Card,
        number: int,
        count: int = 0,
        ends_by: int | None = None,
    ) -> None:
        """Shuffle the card's options, and start the time to read. `number` is also its id.

        It closes by the play time `ends_by` at the latest, whatever time is added or doubled.
        """
        self._ends_by = ends_by
        self._rules, self._roster, self._clock = context.rules, context.roster, context.clock
        self._sheet, self._accuracy_only = sheet, settings.accuracy_only
        self.card, self.number = card.shuffled(context.rng), number
        self.reading = True
        self.answers: dict[Seat, Response] = {}  # in order of arrival, without their points
        self.scored: ScoredQuestion | None = None  # once it has closed
        self._view = self.card.view(number, number, count)
        self._since = self._clock.now  # the start of reading, and then of answering
        self._time_ms = self._rules.time_to_answer(card.question, settings.seconds or 0)
        self._added_ms = 0
        self._overtime = False
        self._awaited: set[Seat] = set()  # connected, and yet to answer
        self._awaited_longer: set[Seat] = set()  # those of them with double time of their own
        for seat in self._roster.guests:
            self._update_awaited(seat)

    @property
    def closed(self) -> bool:
        return self.scored is not None

    @property
    def deadline(self) -> int | None:
        """When `tick` is next due."""
        return None if self.closed else self._since + self._span_ms()

    def tick(self) -> Changed:
        """Show the options, go on for those with double time alone, or close."""
        if self.reading:
            self.reading, self._since = False, self._clock.now
        elif self._awaited_longer and self._elapsed_ms() < self._doubled_ms():
            self._overtime = True
        else:
            self.close()
        return EVERYONE

    def answer(self, seat: Seat, answer: Answer) -> Changed:
        """Take a guest's one answer, and close if it was the last. Raises IllegalMove."""
        self.check_open(answer.question)
        if self.reading:
            raise IllegalMove("the options have not been shown yet")
        if seat in self.answers:
            raise IllegalMove("you have answered that question already")
        if self._elapsed_ms() >= self._allowed_ms(seat):
            raise IllegalMove(TIME_UP)
        if answer.option not in range(len(self._view.options)):
            raise IllegalMove(NO_SUCH_OPTION)
        self.answers[seat] = Response(answer.option, self._elapsed_ms())
        return self.on_guest(seat) or (seat,)

    def on_guest(self, seat: Seat) -> Changed:
        """Wait for a guest or stop waiting, as the roster says, and close if nobody is left."""
        if self.closed:
            return ()
        self._update_awaited(seat)
        if seat not in self._roster.guests:
            self.answers.pop(seat, None)
        # With no answer at all, it is more likely that the Wi-Fi dropped than that all are done.
        if self.answers and not self._awaited:
            self.close()
            return EVERYONE
        return ()

    def on_restart(self) -> None:
        """Leave enough time for the phones to come back. Those that were awaited still are."""
        if self.reading:
            self._since = self._clock.now
        elif not self.closed:
            least = min(self._rules.restart_ms, self._time_ms)
            self._added_ms += max(0, least - (self._span_ms() - self._elapsed_ms()))
            self._check_overtime()

    def check_open(self, question: int) -> None:
        """Raise IllegalMove unless an input that names a question means this one, still open."""
        if question != self.number or self.closed:
            raise IllegalMove(CLOSED)

    def add_time(self) -> None:
        """Give everyone longer. Points go by the time that was allowed in the end."""
        self._added_ms += self._rules.added_ms
        self._check_overtime()

    def close(self) -> None:
        """Score every guest's answer, or the lack of one."""
        self._sheet.standings.mark_places()
        self.scored = self._sheet.add(self.card)
        for seat in self._roster.guests:
            response = self.answers.get(seat, UNANSWERED)
            if response.option == self.card.question.right:
                allowed = None if self._accuracy_only else self._allowed_ms(seat)
                response = replace(response, points=self._rules.points(response.taken_ms, allowed))
            self._sheet.record(self.scored, seat, response)

    def guest_screen(self, seat: Seat, now: int) -> GuestQuestion | GuestReveal:
        """Return the question as one guest sees it, or once it has closed, how they did."""
        if scored := self.scored:
            asked, own = self.card.question, scored.responses.get(seat, UNANSWERED)
            gained, standing = 0 if scored.void else own.points, self._sheet.standings.of(seat)
            return GuestReveal(
                self._view, asked.right, own.option, gained, asked.explanation, scored.void,
                standing, asked=seat in scored.responses,
            )  # fmt: skip
        if self.reading:
            reading = self._timer(self._span_ms(), now)
            return GuestQuestion(replace(self._view, options=()), reading, None, can_answer=False)
        left = self._timer(self._allowed_ms(seat), now)
        chosen = self.answers.get(seat, UNANSWERED).option
        return GuestQuestion(self._view, left, chosen, chosen is None and left.left_ms > 0)

    def host_screen(self, now: int, going_on: Timer | None = None) -> HostQuestion | HostReveal:
        """Return the question as the projector shows it, or once it has closed, the reveal."""
        if scored := self.scored:
            asked, top = self.card.question, self._sheet.standings.top(LEADERS)
            votes = tuple(scored.votes[option] for option in range(len(asked.options)))
            return HostReveal(
                self._view, asked.right, votes, scored.votes[None], asked.explanation,
                scored.void, top, going_on,
            )  # fmt: skip
        view = replace(self._view, options=()) if self.reading else self._view
        answered, left = len(self.answers), self._timer(self._span_ms(), now)
        return HostQuestion(view, left, answered, answered + len(self._awaited), self._overtime)

    def _update_awaited(self, seat: Seat) -> None:
        self._awaited.discard(seat)
        self._awaited_longer.discard(seat)
        if self._roster.is_connected(seat) and seat not in self.answers:
            self._awaited.add(seat)
            if self._roster.guests[seat].double_time:
                self._awaited_longer.add(seat)
        self._check_overtime()

    def _check_overtime(self) -> None:
        """End overtime if nobody needs it, or if the others have been given time again."""
        if self._overtime:
            self._overtime = bool(self._awaited_longer) and self._elapsed_ms() >= self._allowed_ms()

    def _span_ms(self) -> int:
        """Return how long the present stage lasts, for the room as a whole."""
        if self.reading:
            return self._capped(self._rules.reading_ms)
        return self._doubled_ms() if self._overtime else self._allowed_ms()

    def _allowed_ms(self, seat: Seat | None = None) -> int:
        return self._capped(self._time_ms * self._roster.time_factor(seat) + self._added_ms)

    def _doubled_ms(self) -> int:
        return self._capped(2 * self._time_ms + self._added_ms)

    def _capped(self, span_ms: int) -> int:
        return span_ms if self._ends_by is None else min(span_ms, self._ends_by - self._since)

    def _elapsed_ms(self) -> int:
        return self._clock.now - self._since

    def _timer(self, total_ms: int, now: int) -> Timer:
        return timer(self._since + total_ms, total_ms, now)
