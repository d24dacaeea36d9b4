"""A party's match with the turns that led to it, from which its replay is made."""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from triptych.core.names import LONGEST_NAME
from triptych.core.rng import Rng
from triptych.duel.game import pick
from triptych.duel.marks import Cell, Mark
from triptych.duel.match import new_match
from triptych.duel.modes import PRACTICE
from triptych.duel.nested import Nested
from triptych.duel.refereed import RefereedGame
from triptych.duel.setup import Setup, resolved
from triptych.duel.variants import DIRECTIONS
from triptych.party.cards import Card

_REVEAL_SECONDS = 2  # for which a replay stays on each answer


@dataclass(frozen=True, slots=True)
class Turn:
    """One finished turn."""

    pick_ms: int
    cell: Cell | None = None  # None if no square was chosen, and so no card asked
    card: Card | None = None  # with its options in the order shown
    option: int | None = None
    answer_ms: int = 0
    lapsed: bool = False  # its side did nothing at all, and three such in a row forfeit

    @property
    def right(self) -> bool:
        return self.card is not None and self.option == self.card.question.right


class Recording:
    """A match that keeps its turns. Its shifts are drawn by lot as they come."""

    def __init__(self, board: str, rng: Rng) -> None:
        self.match = new_match(board)
        self.turns: list[tuple[Turn, int]] = []  # each with the slot that steered its shift
        self.resigned: Mark | None = None
        self._rng = rng

    @property
    def turn_ms(self) -> int:
        """The board's limit on a whole turn, which no added or double time lengthens."""
        return 1000 * self.match.variant.turn_seconds

    @property
    def reason(self) -> str:
        """Why the match ended, in words."""
        assert self.match.end is not None
        nested = isinstance(self.match.board, Nested)
        return {
            "line": "Three boards in a row" if nested else "Three in a row",
            "draw": "No board is left open" if nested else "The board is full, with no line",
            "forfeit": "The other side let three turns in a row pass",
            "resignation": "The other side has left the party",
        }[self.match.end.ending]

    def play(self, turn: Turn) -> None:
        """Finish a round of the match."""
        slot = self._rng.below(len(DIRECTIONS))
        if turn.lapsed or turn.cell is None:
            self.match = self.match.time_out(slot)
        else:
            self.match = self.match.play(turn.cell, turn.right, slot)
        self.turns.append((turn, slot))

    def resign(self, mark: Mark) -> None:
        self.match, self.resigned = self.match.resign(mark), mark


@dataclass(frozen=True, slots=True)
class RecordedDuel:
    """A duel that was played in a party, under its players' present names."""

    title: str
    names: tuple[str, str]  # X's and O's
    recording: Recording
    computer: Mark | None = None

    @property
    def picture_names(self) -> set[str]:
        return {turn.card.picture for turn, _ in self.recording.turns if turn.card} - {""}

    def game(self, pictures: Mapping[str, bytes]) -> RefereedGame:
        """Play it again as a game of Duel, whose `record()` is its run.

        A duel that was stopped by a time limit, or by the host, is a game that is not over.
        """
        turns = self.recording.turns
        questions = [
            replace(turn.card.question, picture=pictures.get(turn.card.picture, b""))
            for turn, _ in turns
            if turn.card
        ]
        game = RefereedGame(self._setup(), questions=questions)
        for turn, slot in turns:
            if turn.cell:
                shown = _REVEAL_SECONDS if game.verdict else 0
                game.move_after(shown + turn.pick_ms / 1000, pick(turn.cell))
            answer = "late" if turn.option is None else f"answer:{turn.option}"
            wait_ms = turn.answer_ms if turn.cell else turn.pick_ms
            game.move_after(wait_ms / 1000, f"{'lapse' if turn.lapsed else answer}@{slot}")
        if self.recording.resigned:
            game.move_after(0, f"resign:{self.recording.resigned}")
        return game

    def _setup(self) -> Setup:
        board = self.recording.match.mode
        mode, own = (PRACTICE, {"board": board}) if self.computer else (board, {})
        options = resolved(mode, {"timer": "off", "hints": False, **own})
        x, o = map(_printable, self.names)
        names = (f"{x} X", f"{o} O") if x.casefold() == o.casefold() else (x, o)
        return Setup(mode, 0, options, names, computer=self.computer, online=True, practice=True)


def _printable(nickname: str) -> str:
    """Return a nickname as a replay can hold it, with room for a mark after it."""
    return "".join(filter(str.isprintable, nickname)).strip()[: LONGEST_NAME - 2] or "Guest"
