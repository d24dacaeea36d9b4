"""A match's questions at this screen: its packs, dealt by what its players have had before."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from triptych.core.errors import TriptychError
from triptych.duel.marks import MARKS
from triptych.duel.setup import Setup
from triptych.store.duel_memory import DuelMemory
from triptych.store.packs import Packs
from triptych.trivia.bank import builtin_questions
from triptych.trivia.dealer import Dealer
from triptych.trivia.pool import Selection, pool_of
from triptych.trivia.question import Question
from triptych.trivia.shuffle import with_key_places


def pool_for(home: Path, setup: Setup) -> list[Question]:
    """Gather the questions that a match may ask. Raises TriptychError if a pack cannot be read."""
    packs, selection = Packs(home), setup.selection
    level = str(setup.options["difficulty"])
    chosen = (with_key_places(packs.questions(name)) for name in selection.packs)
    return [question for pack in chosen for question in pool_of(pack, selection, level)]


class Deck(Dealer):
    """Deals a local match's questions, and remembers what each player has had.

    A match that has begun must be able to go on, so if its packs are gone it has the built-in ones.
    """

    def __init__(
        self,
        home: Path,
        duels: DuelMemory,
        setup: Setup,
        already: Iterable[Question] = (),
        pool: list[Question] | None = None,
        *,
        saving: bool = False,
    ) -> None:
        """Make a match's deck. If `saving`, each question is remembered on the disk at once."""
        with suppress(TriptychError):
            pool = pool or pool_for(home, setup)
        self.borrowed = not pool
        self._duels, self._saving, asked = duels, saving, list(already)
        self._people = duels.memories(setup.name(mark) for mark in MARKS if mark != setup.computer)
        pool = pool or pool_of(builtin_questions(), Selection(), str(setup.options["difficulty"]))
        super().__init__(pool, setup.seed + len(asked), self._people, asked)

    def deal(self, player: str) -> Question:
        question = super().deal(player)
        if self._saving:
            self.save()
        return question

    def judged(self, player: str, question: Question, correct: bool) -> None:
        super().judged(player, question, correct)
        if self._saving:
            self.save()

    def save(self) -> None:
        self._duels.save(memories=self._people)
