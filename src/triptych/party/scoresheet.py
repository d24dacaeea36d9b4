"""Every answer that counts in one activity. Points, misses and results all come from it."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property

import msgspec

from triptych.core.errors import IllegalMove
from triptych.party.cards import Card
from triptych.party.inputs import Seat
from triptych.party.roster import Roster
from triptych.party.standings import Standings
from triptych.party.views import GuestPodium, HostPodium, Miss

PODIUM = 3
LEADERS = 5


class Response(msgspec.Struct, frozen=True, gc=False):
    """What one guest did with one question."""

    option: int | None  # None if they gave no answer
    taken_ms: int = 0
    points: int = 0
    reached: bool = True  # or homework closed before they came to it


UNANSWERED = Response(None)
NOT_REACHED = Response(None, reached=False)


@dataclass
class ScoredQuestion:
    """A question, and the response of each guest who was asked it."""

    card: Card  # with its options in the order shown
    responses: dict[Seat, Response] = field(default_factory=dict)
    votes: Counter[int | None] = field(default_factory=Counter)  # by option
    void: bool = False

    @cached_property
    def misses(self) -> dict[int | None, Miss]:
        """How each way of missing it is shown, by the option chosen."""
        asked = self.card.question
        choices: list[tuple[int | None, str]] = [(None, ""), *enumerate(asked.options)]
        return {
            option: Miss(asked.text, self.card.picture, chosen, asked.answer, asked.explanation)
            for option, chosen in choices
            if option != asked.right
        }


class Scoresheet:
    """One activity's questions and responses."""

    def __init__(self, roster: Roster) -> None:
        self.questions: list[ScoredQuestion] = []
        self.standings = Standings(roster)
        self._asked: Counter[Seat] = Counter()
        self._misses: defaultdict[Seat, list[Miss]] = defaultdict(list)

    def add(self, card: Card) -> ScoredQuestion:
        """Enter a question, with no responses yet."""
        self.questions.append(ScoredQuestion(card))
        return self.questions[-1]

    def record(self, question: ScoredQuestion, seat: Seat, response: Response) -> None:
        """Enter a guest's response and give them its points, unless they have one there already."""
        if seat not in question.responses and not question.void:
            question.responses[seat] = response
            question.votes[response.option] += 1
            self.standings.add(seat, response.points)
            self._asked[seat] += 1
            if miss := question.misses.get(response.option):
                self._misses[seat].append(miss)

    def void(self, question: ScoredQuestion) -> None:
        """Take a question's points back."""
        if question.void:
            raise IllegalMove("that question is void already")
        question.void = True
        for seat, response in question.responses.items():
            self.standings.add(seat, -response.points)
            self._asked[seat] -= 1
            if miss := question.misses.get(response.option):
                self._misses[seat].remove(miss)

    def misses(self, seat: Seat) -> tuple[Miss, ...]:
        """Return the questions that a guest got wrong or left unanswered, in order."""
        return tuple(self._misses.get(seat, ()))

    def guest_podium(self, seat: Seat, *, ranked: bool = True) -> GuestPodium:
        """Return a guest's last screen, which leaves the places out unless `ranked`."""
        table, misses, asked = self.standings, self.misses(seat), self._asked[seat]
        own, podium = (table.of(seat), table.top(PODIUM)) if ranked else (None, ())
        return GuestPodium(own, table.points(seat), asked - len(misses), asked, podium, misses)

    def host_podium(self) -> HostPodium:
        """Return the projector's last screen."""
        return HostPodium(self.standings.top(LEADERS))
