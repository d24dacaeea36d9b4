"""The order of colours that wins a regular level."""

from collections.abc import Collection
from dataclasses import dataclass

from triptych.core.rng import Rng
from triptych.sentinel.colours import COLOURS, Colour


@dataclass(slots=True)
class Combination:
    colours: tuple[Colour, ...]  # none on a boss level
    progress: int = 0

    @classmethod
    def drawn(cls, rng: Rng, length: int) -> "Combination":
        colours: list[Colour] = []
        for _ in range(length):
            colours.append(rng.choice([colour for colour in COLOURS if [colour] != colours[-1:]]))
        return cls(tuple(colours))

    @property
    def needed(self) -> Colour | None:
        return self.colours[self.progress] if self.progress < len(self.colours) else None

    @property
    def complete(self) -> bool:
        return 0 < len(self.colours) == self.progress

    def advance(self, matched: Collection[Colour]) -> bool:
        """A swap of two colours takes two steps if it has the next two."""
        before, unused = self.progress, set(matched)
        while (needed := self.needed) and needed in unused:
            unused.remove(needed)
            self.progress += 1
        return self.progress > before
