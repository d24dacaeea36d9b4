"""Chooses three wrong options for each draft, so that the key's length and size say nothing."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations

from questions.draft import Draft
from triptych.core.rng import Rng

_CONSIDERED = 9  # of a draft's wrong options
_WHOLE = 12  # one question's weight, which 1, 2, 3 or 4 tied options share evenly
_COST_OF_A_PLACE = 12  # of passing over a tempting option, against the squares of the tallies
_NOISE = 48


class WrongOptionPicker:
    """Picks one template's wrong options, so that its keys are not always longest or largest.

    It tallies where the key has ranked among its options, and favours the rank that is behind.
    """

    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self._tallies = [0] * 8  # four ranks by length, then four by value

    def pick(self, draft: Draft) -> tuple[str, ...]:
        """Return three wrong options for a draft."""
        pool = [option for option in dict.fromkeys(draft.wrong) if option != draft.answer]
        if len(pool) < 3:
            raise ValueError(f"too few wrong options for {draft.text!r}")
        kept, rest = pool[: draft.kept], pool[draft.kept : _CONSIDERED]

        def cost(wrong: tuple[str, ...]) -> int:
            uneven = sum(tally**2 for tally in self._after(draft, wrong))
            return uneven + _COST_OF_A_PLACE * sum(map(pool.index, wrong)) + self._rng.below(_NOISE)

        wrong = min(((*kept, *more) for more in combinations(rest, 3 - len(kept))), key=cost)
        self._tallies = self._after(draft, wrong)
        return wrong

    def _after(self, draft: Draft, wrong: tuple[str, ...]) -> list[int]:
        options = (draft.answer, *wrong)
        by_length = _shares([len(option) for option in options])
        by_value = _shares([draft.values.get(option, 0) for option in options])
        return [a + b for a, b in zip(self._tallies, by_length + by_value, strict=True)]


def _shares(sizes: Sequence[int | Fraction]) -> list[int]:
    """Spread the first size's weight over the ranks for which it ties."""
    return [_WHOLE // sizes.count(size) if size == sizes[0] else 0 for size in sorted(sizes)]
