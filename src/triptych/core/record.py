"""The record of a run: its set-up, seed and inputs, which are enough to play it again.

Replays and verified scores come from this record, and a Stack run or a duel is resumed from it. A
Sentinel save slot is not a run: it stores the campaign's state.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

import msgspec

from triptych.core.errors import BadReplay, BadValue, quoted
from triptych.core.options import Options, Value

T = TypeVar("T")
Figure = Value | list[str] | dict[str, int] | None
Result = Mapping[str, Figure]  # how a run ended

_ENTRY = re.compile(r"([0-9]{1,9}):([^ ]+)")
_WORD = re.compile(r"[^ ]+")
_ENTRIES_A_CHUNK = 512


class Run(msgspec.Struct, frozen=True, kw_only=True):
    """Everything needed to play one game again, tick for tick."""

    game: str
    mode: str
    rules: int  # the version of the game's rules that it was played under
    seed: int
    options: Options
    setup: dict[str, Any]  # whatever else the game started from; the game defines it
    steps: int  # how many times it was ticked, countdown included
    inputs: str  # as InputLog writes them

    def setup_as(self, kind: type[T]) -> T:
        """Convert `setup` to a game's own struct, or raise BadValue if it does not fit."""
        try:
            return msgspec.convert(self.setup, kind)
        except msgspec.ValidationError as error:
            raise BadValue(f"its set-up is wrong: {quoted(str(error), 120)}") from None


def input_list(inputs: Iterable[str]) -> list[str]:
    """Return a tick's inputs as a list. Raises BadValue if they were given as one bare string."""
    if isinstance(inputs, str):
        raise BadValue(f"tick() takes a list of inputs, such as [{quoted(inputs)}]")
    return list(inputs)


class _Chunk(NamedTuple):
    earlier: "_Chunk | None"
    text: str


class InputLog:
    """The inputs of a run as text: `0:+left 7:-left,+hard_drop`.

    Each number counts the steps since the entry before. Old entries are packed into chunks that
    copies share, so copying a game costs the same after an hour as after a second.
    """

    __slots__ = ("_chunks", "_last_step", "_recent")

    def __init__(self) -> None:
        self._chunks: _Chunk | None = None
        self._recent: list[str] = []
        self._last_step = 0

    def add(self, step: int, inputs: Sequence[str]) -> None:
        """Record the inputs of one step, which must be later than the last one recorded."""
        self._recent.append(f"{step - self._last_step}:{','.join(inputs)}")
        self._last_step = step
        if len(self._recent) >= _ENTRIES_A_CHUNK:
            self._pack()

    def copy(self) -> "InputLog":
        self._pack()
        twin = InputLog()
        twin._chunks, twin._last_step = self._chunks, self._last_step
        return twin

    def __getstate__(self) -> tuple[str, int]:
        """Flatten the chunks, since pickle and deepcopy would recurse once for each."""
        return self.text(), self._last_step

    def __setstate__(self, state: tuple[str, int]) -> None:
        text, self._last_step = state
        self._chunks, self._recent = _Chunk(None, text) if text else None, []

    def text(self) -> str:
        texts, chunk = self._recent[::-1], self._chunks
        while chunk:
            texts.append(chunk.text)
            chunk = chunk.earlier
        return " ".join(reversed(texts))

    def _pack(self) -> None:
        if self._recent:
            self._chunks = _Chunk(self._chunks, " ".join(self._recent))
            self._recent = []


class InputEntry(NamedTuple):
    """The inputs of one step, as read from a log."""

    step: int
    inputs: list[str]
    end: int  # where the log's text goes on after it


def read_inputs(text: str, after: InputEntry | None = None) -> Iterator[InputEntry]:
    """Yield a log's entries, from its start or from just after an entry already read."""
    step, start = (after.step, after.end) if after else (0, 0)
    for word in _WORD.finditer(text, start):
        entry = _ENTRY.fullmatch(word[0])
        if entry is None or (word.start() and not int(entry[1])):
            raise BadReplay(f"the replay is damaged: {quoted(word[0])} is not an input")
        step += int(entry[1])
        yield InputEntry(step, entry[2].split(","), word.end())
