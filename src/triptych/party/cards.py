"""A question as a party holds it, with its picture's name in place of the picture."""

import msgspec
from msgspec.structs import replace

from triptych.core.rng import Rng
from triptych.party.views import QuestionView
from triptych.trivia.question import Question
from triptych.trivia.shuffle import shuffled


class Card(msgspec.Struct, frozen=True, omit_defaults=True):
    """A question whose picture, if it has one, is kept elsewhere under a name."""

    question: Question
    picture: str = ""

    def shuffled(self, rng: Rng) -> "Card":
        """Return the card with its options in the order in which to show them."""
        return replace(self, question=shuffled(self.question, rng))

    def view(self, id: int, number: int, count: int) -> QuestionView:
        """Return what may be shown of it while it is open."""
        asked = self.question
        return QuestionView(
            id, number, count, asked.text, self.picture, asked.category, asked.options
        )
