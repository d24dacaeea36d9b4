"""Homework: a quiz at each guest's own pace, in which missed questions come again at the end."""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from triptych.core.errors import IllegalMove
from triptych.party.activity import NOT_NOW, Activity, PartyContext, Settings
from triptych.party.cards import Card
from triptych.party.clock import timer
from triptych.party.inputs import EVERYONE, Answer, ByGuest, ByHost, Changed, Continue, Seat, Void
from triptych.party.poll import CLOSED, NO_SUCH_OPTION, TIME_UP
from triptych.party.scoresheet import NOT_REACHED, UNANSWERED, Response
from triptych.party.views import GuestPodium, GuestQuestion, GuestReveal, HostPodium, View

Date = Annotated[int, Meta(ge=0, lt=2**43)]  # ms since 1970, which JavaScript holds exactly


class HomeworkSettings(Settings, frozen=True, tag="homework"):
    """The host's choices for homework."""

    closes_at_ms: Date | None = None  # with none, it is open until the host ends it
    timed: bool = False
    withhold_answers: bool = False  # until it closes, so that a second nickname cannot learn them


class GuestHomework(View, frozen=True, tag="homework"):
    """What a guest sees before their first question, and before their second tries."""

    count: int  # of questions to come
    again: bool  # they are those that the guest missed, and earn no points
    timed: bool
    closes_at_ms: int | None


class GuestHandedIn(View, frozen=True, tag="handed_in"):
    """What a guest sees after each question, while the answers are withheld."""

    number: int  # of that question
    count: int
    answered: bool  # or its time ran out
    finished: bool  # or they send Continue to go on


class GuestProgress(View, frozen=True):
    """How far one guest has got."""

    seat: int
    name: str
    done: int  # first tries
    finished: bool  # with their second tries too


class QuestionProgress(View, frozen=True):
    """How one question has gone so far."""

    id: int
    text: str
    right: int
    asked: int
    void: bool


class HostHomework(View, frozen=True, tag="homework"):
    """Everyone's progress."""

    closes_at_ms: int | None
    guests: tuple[GuestProgress, ...]
    questions: tuple[QuestionProgress, ...]


HomeworkGuestScreen = GuestHomework | GuestHandedIn | GuestQuestion | GuestReveal | GuestPodium
HomeworkHostScreen = HostHomework | HostPodium


@dataclass(slots=True)
class _Attempt:
    """One guest's way through. Its steps are each card, a breather, and each card again."""

    step: int = -1
    asked_at: int | None = None  # while a question is open
    allowed_ms: int | None = None
    response: Response = UNANSWERED  # to the step's question, once that has closed
    missed: list[int] = field(default_factory=list)  # cards' indexes

    @property
    def deadline(self) -> int | None:
        if self.asked_at is None or self.allowed_ms is None:
            return None
        return self.asked_at + self.allowed_ms


class Homework(Activity[HomeworkSettings, HomeworkGuestScreen, HomeworkHostScreen]):
    """An attempt for each guest. Only first tries reach the scoresheet."""

    def __init__(
        self, context: PartyContext, settings: HomeworkSettings, cards: Sequence[Card]
    ) -> None:
        super().__init__(context, settings, cards)
        if settings.closes_at_ms is not None and settings.closes_at_ms <= context.clock.server_ms:
            raise IllegalMove("the closing date has passed already, so choose a later one")
        for card in cards:
            self.sheet.add(card.shuffled(context.rng))
        # Shuffled afresh, so that remembering the answer's place is not enough.
        self._second_cards = [card.shuffled(context.rng) for card in cards]
        self._breather, self._finish = len(cards), 2 * len(cards) + 1  # steps
        self._attempts = {seat: _Attempt() for seat in context.roster.guests}
        self._timers: list[tuple[int, Seat]] = []  # a heap, whose first is always still running

    @property
    def deadline(self) -> int | None:
        closing = self._closing()
        first = self._timers[0][0] if self._timers else None
        return min((each for each in (closing, first) if each is not None), default=None)

    def tick(self) -> Changed:
        if self._is_past_closing():
            self.end()
            return EVERYONE
        late = []
        while self._timers and self._timers[0][0] <= self.context.clock.now:
            late.append(self._timers[0][1])
            self._close(late[-1], UNANSWERED)
        return tuple(late)

    def play(self, seat: Seat, move: ByGuest) -> Changed:
        attempt = self._attempts[seat]
        if self._is_past_closing():
            raise IllegalMove("this homework has closed")
        match move:
            case Answer():
                self._close(seat, self._judge(attempt, move))
            case Continue() if attempt.asked_at is None and attempt.step != self._finish:
                self._go_on(seat)
            case _:
                raise IllegalMove(NOT_NOW)
        return (seat,)

    def command(self, command: ByHost) -> Changed:
        if not isinstance(command, Void) or command.question not in range(1, len(self.cards) + 1):
            raise IllegalMove(NOT_NOW)
        self.sheet.void(self.sheet.questions[command.question - 1])
        return EVERYONE

    def end(self) -> None:
        """End at once. Whatever a guest has not reached counts as unanswered."""
        super().end()
        for question in self.sheet.questions:
            for seat in self._attempts:
                self.sheet.record(question, seat, NOT_REACHED)

    def points_shown(self, seat: Seat) -> int:
        return 0 if self.settings.withhold_answers and not self.over else super().points_shown(seat)

    def on_guest(self, seat: Seat) -> Changed:
        if seat not in self.context.roster.guests:
            del self._attempts[seat]
            self._drop_stopped_timers()
        elif self._attempts.setdefault(seat, _Attempt()).deadline is not None:
            self._allow(seat, self._time_ms(seat))  # they may have been given double time
        return ()

    def on_restart(self) -> None:
        for seat, attempt in self._attempts.items():
            if attempt.asked_at is not None:
                least = min(self.context.rules.restart_ms, self._time_ms(seat))
                self._allow(seat, self.context.clock.now - attempt.asked_at + least)

    def guest_screen(self, seat: Seat, now: int) -> HomeworkGuestScreen:
        if self.over:
            return self.sheet.guest_podium(seat)
        attempt, settings = self._attempts[seat], self.settings
        if settings.withhold_answers and attempt.step >= 0 and attempt.asked_at is None:
            progress, answered = self._progress(seat), attempt.response.option is not None
            return GuestHandedIn(progress.done, len(self.cards), answered, progress.finished)
        if attempt.step == self._finish:
            return self.sheet.guest_podium(seat, ranked=False)
        step, again = attempt.step, attempt.step >= self._breather
        indexes = self._second_tries(attempt) if again else range(len(self.cards))
        if step in (-1, self._breather):
            return GuestHomework(len(indexes), again, settings.timed, settings.closes_at_ms)
        index, card = self._index(step), self._card(step)
        view = card.view(step + 1, indexes.index(index) + 1, len(indexes))
        if attempt.asked_at is not None:
            allowed = attempt.allowed_ms
            left = timer(attempt.asked_at + allowed, allowed, now) if allowed else None
            return GuestQuestion(view, left, None, can_answer=True)
        asked, own, void = card.question, attempt.response, self.sheet.questions[index].void
        gained = 0 if void else own.points
        return GuestReveal(view, asked.right, own.option, gained, asked.explanation, void, None)

    def host_screen(self, now: int) -> HomeworkHostScreen:
        if self.over:
            return self.sheet.host_podium()
        guests = tuple(self._progress(seat) for seat in self._attempts)
        questions = tuple(
            QuestionProgress(
                number,
                each.card.question.text,
                right=each.votes[each.card.question.right],
                asked=len(each.responses),
                void=each.void,
            )
            for number, each in enumerate(self.sheet.questions, 1)
        )
        return HostHomework(self.settings.closes_at_ms, guests, questions)

    def _progress(self, seat: Seat) -> GuestProgress:
        attempt, name = self._attempts[seat], self.context.roster.guests[seat].name
        done = min(attempt.step + (attempt.asked_at is None), len(self.cards))
        return GuestProgress(seat, name, done, finished=attempt.step == self._finish)

    def _go_on(self, seat: Seat) -> None:
        """Move a guest to their next step, and start its question if it has one."""
        attempt = self._attempts[seat]
        attempt.step = self._next_step(attempt)
        if attempt.step not in (self._breather, self._finish):
            attempt.asked_at, attempt.allowed_ms = self.context.clock.now, None
            self._allow(seat, self._time_ms(seat))

    def _next_step(self, attempt: _Attempt) -> int:
        later = range(attempt.step + 1, self._finish)
        return next((step for step in later if self._is_due(attempt, step)), self._finish)

    def _is_due(self, attempt: _Attempt, step: int) -> bool:
        """Say whether a guest takes a step, or passes over it."""
        if step == self._breather:
            return bool(self._second_tries(attempt))
        index = self._index(step)
        is_wanted = step < self._breather or index in attempt.missed
        return is_wanted and not self.sheet.questions[index].void

    def _second_tries(self, attempt: _Attempt) -> Sequence[int]:
        """Return the missed cards that come again. A void one does only if it is on the screen."""
        shown = attempt.step - self._breather - 1
        return [i for i in attempt.missed if i == shown or not self.sheet.questions[i].void]

    def _judge(self, attempt: _Attempt, answer: Answer) -> Response:
        """Return the response that an answer makes, or raise IllegalMove."""
        if attempt.asked_at is None or answer.question != attempt.step + 1:
            raise IllegalMove(CLOSED)
        asked, taken = self._card(attempt.step).question, self.context.clock.now - attempt.asked_at
        if attempt.allowed_ms is not None and taken >= attempt.allowed_ms:
            raise IllegalMove(TIME_UP)
        if answer.option not in range(len(asked.options)):
            raise IllegalMove(NO_SUCH_OPTION)
        if answer.option != asked.right or attempt.step > self._breather:
            return Response(answer.option, taken)
        allowed = None if self.settings.accuracy_only else attempt.allowed_ms
        return Response(answer.option, taken, self.context.rules.points(taken, allowed))

    def _close(self, seat: Seat, response: Response) -> None:
        """Close a guest's open question, and score it if it was a first try."""
        attempt = self._attempts[seat]
        attempt.asked_at, attempt.response = None, response
        if attempt.step < self._breather:
            question = self.sheet.questions[attempt.step]
            self.sheet.record(question, seat, response)
            if self.settings.withhold_answers:  # a second try would tell of a miss
                if self._next_step(attempt) == self._finish:
                    attempt.step = self._finish
            elif response.option != question.card.question.right:
                attempt.missed.append(attempt.step)
        self._drop_stopped_timers()

    def _allow(self, seat: Seat, time_ms: int) -> None:
        """Give a guest's open question that much time, if it is timed and has less."""
        attempt = self._attempts[seat]
        if self.settings.timed and attempt.asked_at is not None:
            attempt.allowed_ms = max(time_ms, attempt.allowed_ms or 0)
            heapq.heappush(self._timers, (attempt.asked_at + attempt.allowed_ms, seat))
            self._drop_stopped_timers()

    def _drop_stopped_timers(self) -> None:
        while self._timers:
            deadline, seat = self._timers[0]
            if seat in self._attempts and self._attempts[seat].deadline == deadline:
                break
            heapq.heappop(self._timers)

    def _time_ms(self, seat: Seat) -> int:
        asked = self._card(self._attempts[seat].step).question
        ordinary = self.context.rules.time_to_answer(asked, self.settings.seconds or 0)
        return ordinary * self.context.roster.time_factor(seat)

    def _index(self, step: int) -> int:
        return step % (self._breather + 1)

    def _card(self, step: int) -> Card:
        if step < self._breather:
            return self.sheet.questions[step].card
        return self._second_cards[self._index(step)]

    def _closing(self) -> int | None:
        """Return the closing date in play time. No pause or restart puts the date off."""
        date = self.settings.closes_at_ms
        return None if date is None else date - self.context.clock.stopped_ms

    def _is_past_closing(self) -> bool:
        closing = self._closing()
        return closing is not None and closing <= self.context.clock.now
