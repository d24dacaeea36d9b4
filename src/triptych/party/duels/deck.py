"""Dealing cards, so that nobody gets one whose key they have seen while others remain."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from triptych.core.rng import Rng
from triptych.party.cards import Card
from triptych.party.inputs import Seat


@dataclass(slots=True)
class _Memory:
    """What one player has been shown, by the cards' numbers."""

    shown: Counter[int] = field(default_factory=Counter)
    solved: set[int] = field(default_factory=set)
    last: int | None = None


class Deck:
    """An activity's cards, each known by its number, and who has been shown which key."""

    def __init__(self, cards: Iterable[Card], rng: Rng) -> None:
        self.cards = list({(card.question.key, card.picture): card for card in cards}.values())
        self._rng = rng
        self._in_play = list(range(len(self.cards)))
        self._memories: defaultdict[Seat, _Memory] = defaultdict(_Memory)

    def deal(self, player: Seat, among: int = 1) -> int:
        """Choose by lot `among` the first cards whose keys the player has been shown least often.

        Those that they have not answered rightly come first, and none comes twice running.
        """
        memory = self._memories[player]
        objections = {
            card: (card == memory.last, memory.shown[card], card in memory.solved)
            for card in self._in_play
        }
        least = min(objections.values())
        return self._rng.choice([card for card in objections if objections[card] == least][:among])

    def was_shown(self, player: Seat, card: int) -> bool:
        """Say whether a player has seen a card's key."""
        return card in self._memories[player].shown

    def show(self, player: Seat, card: int, *, solved: bool) -> None:
        """Note that a player has seen a card's key, and whether they had just found it."""
        memory = self._memories[player]
        memory.shown[card] += 1
        memory.last = card
        if solved:
            memory.solved.add(card)

    def drop(self, card: int) -> None:
        """Deal a card no more, unless it is the only one."""
        self._in_play = [other for other in self._in_play if other != card] or self._in_play
