"""The lobby's choices while they are being made, and the pool of questions that they give."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from triptych.core.names import LONGEST_NAME
from triptych.core.options import Option, Value
from triptych.duel.modes import BOARD, DIFFICULTY, MODES
from triptych.duel.setup import COMPUTER, NAMES
from triptych.store.packs import Packs
from triptych.trivia.pool import BUILTIN, JUNIOR, Selection, admits
from triptych.ui.context import Context

# Questions that a long match asks.
_ENOUGH: Mapping[str, int] = {
    "classic": 20, "shifting": 20, "scaleup": 30, "blitz": 20, "ultimate": 100,
}  # fmt: skip


class Draft:
    """The lobby's choices as they are being edited, with counts of the questions they give."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self.load()

    def load(self) -> None:
        """Read the stored choices and the packs.

        Packs that are gone or damaged are dropped. If all are, the built-in one is used.
        """
        listed = Packs(self._ctx.home).list()
        self.packs = {pack.name: pack for pack in listed if pack.count}
        self.lobby = self._saved = self._ctx.duels.lobby
        remembered = self.lobby.selection.packs
        present = tuple(name for name in remembered if name in self.packs)
        self.select(packs=present or ((BUILTIN,) if remembered else ()))
        # Stored names were checked only for the kind of match that they were last used in.
        for seat, spares in ((1, NAMES[::-1]), (0, NAMES)):
            if self.name_problem(seat, self.lobby.names[seat]):
                self.rename(seat, next(n for n in spares if not self.name_problem(seat, n)))

    def save(self) -> None:
        """Store the choices if they changed, so that a covered screen undoes no later save."""
        if self.lobby != self._saved:
            self._ctx.duels.save(self.lobby)
            self._saved = self.lobby

    def change(self, **fields: object) -> None:
        self.lobby = replace(self.lobby, **fields)
        self._options = self.lobby.chosen

    def get(self, option: Option) -> Value:
        return self._options[option.key]

    def put(self, option: Option, value: Value) -> None:
        self.change(options={**self._options, option.key: value})
        self._count()

    @property
    def board(self) -> str:
        return str(self.get(BOARD))

    def name_problem(self, seat: int, name: str) -> str:
        """Say why a seat cannot have a name, or return "" if it can."""
        if not name.strip():
            return "A name cannot be empty."
        if len(name) > LONGEST_NAME or not name.isprintable():
            return f"A name is at most {LONGEST_NAME} printable characters."
        if _same(name, COMPUTER):
            return "That is the computer's name. Choose another."
        rival_plays = seat == 1 or not self.lobby.practice
        if rival_plays and _same(name, self.lobby.names[1 - seat]):
            return "The two sides need different names."
        return ""

    def rename(self, seat: int, name: str) -> None:
        names = list(self.lobby.names)
        if _same(name, names[1 - seat]):  # in practice, the name of the one who sits out
            names.reverse()
        names[seat] = name
        self.change(names=tuple(names))

    def select(self, **fields: tuple[str, ...]) -> None:
        self.change(selection=replace(self.lobby.selection, **fields))
        self._count()

    def by_category(self, packs: Iterable[str]) -> Counter[str]:
        """Count some packs' questions by category, at the chosen difficulty.

        A category that has none at that difficulty is listed with 0.
        """
        counts, wanted, everything = Counter[str](), str(self.get(DIFFICULTY)), Selection()
        for pack in map(self.packs.__getitem__, packs):
            marked = pack.juniors if wanted == JUNIOR else {}
            counts.update(marked)
            for (category, difficulty), count in pack.counts.items():
                dealt = not marked and admits(everything, wanted, category, difficulty)
                counts[category] += count * dealt
        return counts

    @property
    def pool_text(self) -> str:
        kind = "" if self.get(DIFFICULTY) == "any" else f"{self.get(DIFFICULTY)} "
        count = f"{self.size:,}" if self.size else "No"
        return f"{count} {kind}question{'s' * (self.size != 1)}"

    @property
    def sources_text(self) -> str:
        packs, ticked, listed = self.lobby.selection.packs, self.categories_in, self.categories
        source = "the built-in pack" if packs == (BUILTIN,) else f"{len(packs)} pack"
        source += "s" * (len(packs) > 1)
        if len(ticked) == len(listed):
            return f"Drawn from every category of {source}."
        return f"Drawn from {len(ticked)} of the {len(listed)} categories of {source}."

    @property
    def pool_problem(self) -> str:
        """Why the pool is empty, or a warning that it is small, or else ""."""
        if not self.lobby.selection.packs:
            return "No pack is ticked, so there are no questions to ask."
        if not self.categories_in:
            return "No category is ticked, so there are no questions to ask."
        if not self.size:
            wanted = self.get(DIFFICULTY)
            return f"The ticked categories have no {wanted} questions. Try another difficulty."
        if self.size < _ENOUGH[self.board]:
            return f"A small pool for {MODES[self.board].name}: questions will come round again."
        return ""

    def _count(self) -> None:
        selection = self.lobby.selection
        self.categories = self.by_category(selection.packs)
        self.categories_in = self.categories.keys() - set(selection.left_out)
        self.size = sum(self.categories[name] for name in self.categories_in)


def _same(first: str, second: str) -> bool:
    return first.casefold() == second.casefold()
