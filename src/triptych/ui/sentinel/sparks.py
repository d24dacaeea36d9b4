"""Short-lived things in the air: shards, puffs of light, and numbers that rise."""

from dataclasses import dataclass
from functools import lru_cache

from pygame import Surface

from triptych.sentinel.units import points
from triptych.ui.draw import fonts
from triptych.ui.draw.canvas import Canvas, Point
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.shards import Shards
from triptych.ui.draw.sprites import clear_surface
from triptych.ui.draw.theme import BODY, GROUND, Colour, ease_out
from triptych.ui.sentinel.art.pieces import orb

_MOST_PUFFS, _MOST_WORDS = 5, 10
_WORD_TICKS, _MERGE_TICKS = 40, 24


@dataclass(slots=True)
class _Puff:
    at: Point
    colour: Colour
    size: int
    ticks: int
    age: int = 0


@dataclass(slots=True)
class _Word:
    at: Point
    text: str
    colour: Colour
    size: int
    age: int = 0
    subject: object = None
    total: int = 0


class Sparks:
    """The shards, puffs of light and rising numbers of a fight, each of which soon fades."""

    def __init__(self) -> None:
        self.calm = False  # then only the words are shown
        self._shards = Shards()
        self._puffs: list[_Puff] = []
        self._words: list[_Word] = []

    def burst(
        self, at: Point, colour: Colour, count: int, speed: float = 3, size: float = 6
    ) -> None:
        if not self.calm:
            self._shards.burst(at, colour, count, speed, size)

    def puff(self, at: Point, colour: Colour, size: int, ticks: int = 10) -> None:
        if not self.calm:
            self._puffs.append(_Puff(at, colour, size, ticks))

    def say(self, at: Point, text: str, colour: Colour, size: int = BODY) -> None:
        self._words.append(_Word(at, text, colour, size))

    def tally(
        self, subject: object, at: Point, amount: int, colour: Colour, sign: str = ""
    ) -> None:
        """Show a rising number. Amounts of one subject that come close together add up in it."""
        fresh = (w for w in self._words if w.subject == subject and w.age < _MERGE_TICKS)
        if (word := next(fresh, None)) is None:
            self._words.append(word := _Word(at, "", colour, BODY, subject=subject))
        word.total += amount
        word.text = sign + points(word.total)

    def update(self) -> None:
        for puff in self._puffs:
            puff.age += 1
        for word in self._words:
            word.age += 1
        self._shards.update()
        self._puffs = [puff for puff in self._puffs[-_MOST_PUFFS:] if puff.age < puff.ticks]
        self._words = [word for word in self._words[-_MOST_WORDS:] if word.age < _WORD_TICKS]

    def draw(self, canvas: Canvas) -> None:
        for puff in self._puffs:
            light = orb(puff.colour, canvas.length(puff.size))
            canvas.centred(light, *puff.at, 1 - puff.age / puff.ticks)
        self._shards.draw(canvas)
        for word in self._words:
            x, y = word.at[0], word.at[1] - 12 * ease_out(word.age / 10) - 0.75 * word.age
            alpha = min((_WORD_TICKS - word.age) / 8, 1)
            canvas.centred(_outlined(word.text, canvas.length(word.size), word.colour), x, y, alpha)


@lru_cache(maxsize=64)  # apart from the other sprites, since most numbers are seen once
def _outlined(text: str, size: int, colour: Colour) -> Surface:
    edge, dark = max(size // 16, 1), fonts.rendered(text, Face.DISPLAY, size, GROUND)
    picture = clear_surface((dark.width + 2 * edge, dark.height + 2 * edge), GROUND)
    picture.fblits([(dark, (x, y)) for x in (0, 2 * edge) for y in (0, 2 * edge)])
    picture.blit(fonts.rendered(text, Face.DISPLAY, size, colour), (edge, edge))
    return picture
