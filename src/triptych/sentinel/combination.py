"""The order of colours that wins a regular level."""

from collections.abc import Collection
from dataclasses import dataclass

from triptych.core.rng import Rng
from triptych.sentinel.colours import COLOURS, Colour


@dataclass(slots=True)
class Combination:
    """The colours to match in order, and how many of them have been matched so far."""

    colours: tuple[Colour, ...]  # none on a boss level
    progress: int = 0

    @classmethod
    def drawn(cls, rng: Rng, length: int) -> "Combination":
        """Draw a random combination in which no colour follows itself."""
        colours: list[Colour] = []
        for _ in range(length):
            colours.append(rng.choice([colour for colour in COLOURS if [colour] != colours[-1:]]))
        return cls(tuple(colours))

    @property
    def needed(self) -> Colour | None:
        """The colour to match next, or None if there is none left."""
        return self.colours[self.progress] if self.progress < len(self.colours) else None

    @property
    def complete(self) -> bool:
        return 0 < len(self.colours) == self.progress

    def advance(self, matched: Collection[Colour]) -> bool:
        """Take the steps that a swap's colours allow, and return whether there were any.

        A swap that matches two colours takes two steps if they are the next two.
        """
        before, unused = self.progress, set(matched)
        while (needed := self.needed) and needed in unused:
            unused.remove(needed)
            self.progress += 1
        return self.progress > before
