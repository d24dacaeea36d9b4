"""A tournament's questions, which all of its duels draw on and score into."""

from collections.abc import Sequence
from dataclasses import dataclass

from triptych.party.activity import PartyContext, Settings
from triptych.party.cards import Card
from triptych.party.duels.deck import Deck
from triptych.party.inputs import Seat
from triptych.party.scoresheet import UNANSWERED, Response, ScoredQuestion, Scoresheet

# Few, so that the results are about the same questions, but enough that neighbours differ.
_DEALT_AMONG = 8


@dataclass(frozen=True, slots=True)
class DealtCard:
    """A card as one player is asked it."""

    number: int  # in the deck
    card: Card  # with its options in the order shown
    time_ms: int  # before any double time
    again: bool  # they have seen its key, on their own turn or a rival's


class Questions:
    """Deals to each player what they have not seen, and enters only their answers to that."""

    def __init__(
        self, context: PartyContext, settings: Settings, sheet: Scoresheet, cards: Sequence[Card]
    ) -> None:
        self._context, self._settings, self._sheet = context, settings, sheet
        self.deck = Deck(cards, context.rng)
        self._scored: dict[int, ScoredQuestion] = {}  # by number

    def deal(self, seat: Seat) -> DealtCard:
        """Return a guest's next card, with its options shuffled afresh."""
        number = self.deck.deal(seat, _DEALT_AMONG)
        card = self.deck.cards[number].shuffled(self._context.rng)
        time_ms = self._context.rules.time_to_answer(card.question, self._settings.seconds or 0)
        return DealtCard(number, card, time_ms, self.deck.was_shown(seat, number))

    def points(self, taken_ms: int, allowed_ms: int) -> int:
        """Return what a right answer is worth."""
        allowed = None if self._settings.accuracy_only else allowed_ms
        return self._context.rules.points(taken_ms, allowed)

    def record(self, seat: Seat, dealt: DealtCard, response: Response) -> None:
        """Enter a response, whose option is a place in the order shown, unless they knew it."""
        if dealt.again:
            return
        card, shown = self.deck.cards[dealt.number], dealt.card.question
        if dealt.number not in self._scored:
            self._scored[dealt.number] = self._sheet.add(card)
        entered = UNANSWERED
        if response.option is not None:
            option = card.question.options.index(shown.options[response.option])
            right = response.option == shown.right
            option = card.question.right if right else option
            entered = Response(option, response.taken_ms, response.points)
        self._sheet.record(self._scored[dealt.number], seat, entered)
