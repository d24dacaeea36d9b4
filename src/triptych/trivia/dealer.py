"""Dealing questions so that none comes back until its player has had them all."""

from collections.abc import Iterable, Mapping

import msgspec

from triptych.core.errors import BadValue
from triptych.core.rng import Rng, nth_draw
from triptych.trivia.question import LARGEST_PICTURE, Question
from triptych.trivia.shuffle import shuffled

_RECENT = 12  # questions that a reshuffle holds back, or half the pool if that is fewer
PICTURE_BYTES_A_MATCH = 5 * 1024 * 1024  # a third of what a replay file may hold
_WRITTEN_BETWEEN = 2  # so a third of a match at most is generated, while the written ones last


class Memory(msgspec.Struct):
    """The questions that one player has seen and missed, by their keys."""

    seen: set[str] = set()  # since their pool was last reshuffled
    missed: set[str] = set()  # and not answered rightly since
    recent: list[str] = []  # oldest first


class Dealer:
    """Deals a match's questions from a pool, avoiding those that its players have seen.

    Everyone at the screen sees every question, so each goes into all of their memories.
    """

    def __init__(
        self,
        pool: Iterable[Question],
        seed: int,
        memories: Mapping[str, Memory] | None = None,
        already: Iterable[Question] = (),
    ) -> None:
        """Shuffle `pool` for some players, whose `memories` are by name and change in play.

        A player with no memory, such as the computer, is dealt what the first player has not seen.
        `already` has the questions that a resumed match has asked.
        """
        self._rng = Rng(nth_draw(seed, 0))  # apart from the match's own draws
        self._questions = {question.key: question for question in pool}
        if not self._questions:
            raise BadValue("no question fits the chosen packs, categories and difficulty")
        self._memories = dict(memories or {"": Memory()})
        self._deck = list(self._questions)
        self._shuffle()
        already = list(already)
        self._templates = [question.template for question in already]  # of this match
        self._resumed = {question.key for question in already}  # a kill may have kept no memory
        self._pictured = {question.key: question for question in already if question.picture}

    def __len__(self) -> int:
        return len(self._deck)

    def deal(self, player: str) -> Question:
        """Return a player's next question, with its options in the order to show."""
        self._keep_to_picture_limit()
        for memory in self._memories.values():
            if memory.seen.issuperset(self._deck):
                memory.seen.difference_update(self._deck)
                self._resumed.clear()
                self._shuffle()
        key = self._best(self._own(player))
        for each in self._memories.values():
            each.seen.add(key)
            each.recent = [*each.recent, key][-_RECENT:]
        self._templates.append(self._questions[key].template)
        if self._questions[key].picture:
            self._pictured[key] = self._questions[key]
        return shuffled(self._questions[key], self._rng)

    def judged(self, player: str, question: Question, correct: bool) -> None:
        """Note how a player answered, so that a missed question comes early after a reshuffle."""
        if memory := self._own(player):
            (memory.missed.discard if correct else memory.missed.add)(question.key)

    def _own(self, player: str) -> Memory | None:
        return self._memories.get(player) or self._memories.get("")

    def _keep_to_picture_limit(self) -> None:
        """Leave out every question with a new picture, once the match has no room for another."""
        had = {question.picture for question in self._pictured.values()}
        if sum(map(len, had)) + LARGEST_PICTURE <= PICTURE_BYTES_A_MATCH:
            return
        left = {k: q for k, q in self._questions.items() if not q.picture or q.picture in had}
        if len(left) < len(self._questions):
            self._questions = left or self._pictured.copy()
            self._deck = list(self._questions)
            self._shuffle()

    def _shuffle(self) -> None:
        deck, below = self._deck, self._rng.below
        for last in range(len(deck) - 1, 0, -1):
            other = below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]

    def _best(self, own: Memory | None) -> str:
        """Pick the first unseen question with the least against it, preferring those missed."""
        memory = own or next(iter(self._memories.values()))
        missed = own.missed if own else set()
        held = min(len(self._deck) // 2, _RECENT)
        recent = set(memory.recent[-held:] if held else ())
        owed = {key for key in missed - memory.seen - recent if key in self._questions}
        best: tuple[tuple[int, ...], str] | None = None
        for key in self._deck:
            if key in memory.seen or (owed and key not in owed):
                continue
            objections = (
                key in recent,
                key in self._resumed or any(key in each.seen for each in self._memories.values()),
                any(key in each.missed for each in self._memories.values() if each is not own),
                *self._crowding(self._questions[key].template),
            )
            if not any(objections):
                return key
            if best is None or objections < best[0]:
                best = objections, key
        assert best is not None
        return best[1]

    def _crowding(self, template: str) -> tuple[int, int]:
        """How often the match has had this template, and whether it has just had any."""
        if not template:
            return 0, 0
        return self._templates.count(template), any(self._templates[-_WRITTEN_BETWEEN:])
