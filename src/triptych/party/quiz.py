"""Quiz: everyone answers each question at once, and a podium ends it."""

from collections.abc import Sequence

from triptych.core.errors import IllegalMove
from triptych.party.activity import NOT_NOW, Activity, PartyContext, Settings
from triptych.party.cards import Card
from triptych.party.clock import timer
from triptych.party.inputs import (
    EVERYONE,
    AddTime,
    Answer,
    AutoAdvance,
    ByGuest,
    ByHost,
    Changed,
    Next,
    Reveal,
    Seat,
    Skip,
    Void,
)
from triptych.party.poll import CLOSED, Poll
from triptych.party.scoresheet import ScoredQuestion
from triptych.party.views import (
    GuestPodium,
    GuestQuestion,
    GuestReveal,
    HostPodium,
    HostQuestion,
    HostReveal,
)

QuizGuestScreen = GuestQuestion | GuestReveal | GuestPodium
QuizHostScreen = HostQuestion | HostReveal | HostPodium


class QuizSettings(Settings, frozen=True, tag="quiz"):
    """The host's choices for a quiz."""

    auto_advance: bool = False


class Quiz(Activity[QuizSettings, QuizGuestScreen, QuizHostScreen]):
    """A poll of each card in turn."""

    def __init__(
        self, context: PartyContext, settings: QuizSettings, cards: Sequence[Card]
    ) -> None:
        super().__init__(context, settings, cards)
        self.auto_advance = settings.auto_advance
        self._scored: dict[int, ScoredQuestion] = {}  # by number
        self._revealed_at = 0
        self._poll = self._ask(1)

    @property
    def deadline(self) -> int | None:
        if self._poll.closed and self.auto_advance:
            return self._revealed_at + self._reveal_ms()
        return self._poll.deadline

    def tick(self) -> Changed:
        if self._poll.closed:
            self._go_on()
        else:
            self._poll.tick()
            self._note_reveal()
        return EVERYONE

    def play(self, seat: Seat, move: ByGuest) -> Changed:
        if not isinstance(move, Answer):
            raise IllegalMove(NOT_NOW)
        changed = self._poll.answer(seat, move)
        self._note_reveal()
        return changed

    def command(self, command: ByHost) -> Changed:
        poll = self._poll
        match command:
            case Void(number) if number in self._scored:
                self.sheet.void(self._scored[number])
            case _ if self.over:
                raise IllegalMove(CLOSED)
            case Next() if poll.closed:
                self._go_on()
            case Skip(number) | Void(number):
                poll.check_open(number)
                self._go_on()
            case Reveal(number) if not poll.reading:
                poll.check_open(number)
                poll.close()
                self._note_reveal()
            case AddTime(number):
                poll.check_open(number)
                poll.add_time()
            case AutoAdvance(on):
                self.auto_advance, self._revealed_at = on, self.context.clock.now
                return ()
            case _:
                raise IllegalMove(NOT_NOW)
        return EVERYONE

    def on_guest(self, seat: Seat) -> Changed:
        changed = self._poll.on_guest(seat)
        self._note_reveal()
        return changed

    def on_restart(self) -> None:
        self._poll.on_restart()
        self._revealed_at = self.context.clock.now

    def guest_screen(self, seat: Seat, now: int) -> QuizGuestScreen:
        return self.sheet.guest_podium(seat) if self.over else self._poll.guest_screen(seat, now)

    def host_screen(self, now: int) -> QuizHostScreen:
        if self.over:
            return self.sheet.host_podium()
        span = self._reveal_ms()
        going_on = timer(self._revealed_at + span, span, now) if self.auto_advance else None
        return self._poll.host_screen(now, going_on)

    def _ask(self, number: int) -> Poll:
        card = self.cards[number - 1]
        return Poll(self.context, self.settings, self.sheet, card, number, len(self.cards))

    def _go_on(self) -> None:
        if self._poll.number == len(self.cards):
            self.end()
        else:
            self._poll = self._ask(self._poll.number + 1)

    def _note_reveal(self) -> None:
        """Start the reveal, if the poll has just closed."""
        poll = self._poll
        if poll.scored and poll.number not in self._scored:
            self._scored[poll.number], self._revealed_at = poll.scored, self.context.clock.now

    def _reveal_ms(self) -> int:
        return self.context.rules.time_to_reveal(self._poll.card.question)
