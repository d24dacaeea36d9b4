"""A free duel, refereed by the server alone. Times are in seconds."""

import math
import secrets
from collections.abc import Callable, Mapping

import msgspec

from triptych.core.errors import BadValue, IllegalMove, quoted
from triptych.core.ticks import SECOND
from triptych.duel.game import INPUT, Source, pick
from triptych.duel.hints import HINTS
from triptych.duel.marks import MARKS
from triptych.duel.recorded_questions import RecordedQuestion, with_pictures, without_pictures
from triptych.duel.refereed import RefereedGame
from triptych.duel.setup import Setup
from triptych.runs.duel_update import DuelUpdate
from triptych.runs.replay import Replay

_GRACE_SECONDS = 2  # after a question's own, for the way there and back


class MatchLog(msgspec.Struct):
    """All that has happened in a match."""

    moves: list[tuple[float, str]] = []  # each with the time since the one before
    questions: list[RecordedQuestion] = []

    @property
    def picture_names(self) -> set[str]:
        return {question.picture_name for question in self.questions} - {""}


class DuelReferee:
    """Checks each move of a free duel, and keeps its clocks.

    They run only while it exists, so a server that is off costs nobody a turn.
    """

    def __init__(
        self,
        id: str,
        setup: Setup,
        log: MatchLog,
        deck: Source | None,
        clock: Callable[[], float],
        pictures: Mapping[str, bytes] = {},
    ) -> None:
        """Take up a match where its log ends. `pictures` are those that the log names."""
        self._id, self._clock = id, clock
        self.game = RefereedGame(setup, questions=with_pictures(log.questions, pictures))
        self._moves: list[tuple[float, str]] = []
        self._moved_at = self._turn_began = clock() - sum(wait for wait, _ in log.moves)
        self._posed_at: float | None = None
        for wait, move in log.moves:
            self._make(move, self._moved_at + wait)
        self._posed_at = None  # a question left open waits for its player to come back
        self.game.source = deck

    def log(self) -> MatchLog:
        return MatchLog(self._moves[:], without_pictures(self.game.asked))

    def greet(self, seat: int) -> None:
        """Note that a player is there, which starts the clock of a waiting question."""
        if self._posed_at is None and MARKS[seat] == self.game.match.turn:
            self._posed_at = self._clock()

    def act(self, seat: int, text: str, seen: int) -> None:
        """Make a move, which is a match's input or `pass`. Raises BadValue or IllegalMove."""
        self.advance()
        game, now, mark = self.game, self._clock(), MARKS[seat]
        if text != "pass" and not INPUT.fullmatch(text):
            raise BadValue(f"{quoted(text)} is not a move")
        if text.startswith("resign"):
            if text != f"resign:{mark}":
                raise IllegalMove("nobody can resign for another")
        elif seen != len(self._moves):
            return
        elif mark != game.match.turn:
            raise IllegalMove("it is not your turn")
        asking = game.asking
        if text == "pass" or text.startswith("answer"):
            if asking and text in (f"answer:{index}" for index in asking.struck):
                raise IllegalMove("that option has been eliminated")
            text = _in_a_slot("late" if text == "pass" else text)
        self._make(text, now)
        if text == "hint:skip" and asking:
            self._make(pick(asking.cell), now)

    def forfeit(self, seat: int) -> None:
        """Resign for a player, unless the match is over already."""
        self.advance()
        if not self.game.over:
            self._make(f"resign:{MARKS[seat]}", self._clock())

    @property
    def is_overdue(self) -> bool:
        late = self._turn_seconds < 0 or self._answer_seconds < -_GRACE_SECONDS
        return late and not self.game.over

    def advance(self) -> None:
        """End a turn or a question whose time has run out."""
        if self.is_overdue:
            self._make(_in_a_slot("lapse" if self._turn_seconds < 0 else "late"), self._clock())

    def view(self) -> DuelUpdate:
        """Return what the players may see."""
        game, asking = self.game, self.game.asking
        return DuelUpdate(
            game=self._id,
            run=game.public_run(),
            moves=[move for _, move in self._moves],
            struck=asking.struck if asking else frozenset(),
            letter=asking.letter if asking else "",
            offered=frozenset(hint.id for hint in HINTS.values() if not game.refusal(hint)),
            turn_seconds=math.ceil(self._turn_seconds),
            answer_seconds=math.ceil(self._answer_seconds),
            balances=(0, 0),
            replay=Replay.of(game) if game.over else None,
        )

    @property
    def _turn_seconds(self) -> float:
        return self.game.match.variant.turn_seconds - (self._clock() - self._turn_began)

    @property
    def _answer_seconds(self) -> float:
        asking = self.game.asking
        if asking is None or asking.allowed is None:
            return 0
        spent = 0 if self._posed_at is None else self._clock() - self._posed_at
        return asking.allowed / SECOND - spent

    def _make(self, move: str, now: float) -> None:
        wait = round(now - self._moved_at, 2)
        self.game.move_after(wait, move)
        self._moves.append((wait, move))
        self._moved_at = now
        if move.startswith("pick"):
            self._posed_at = now
        elif "@" in move:
            self._turn_began = now


def _in_a_slot(ending: str) -> str:
    """Add the slot that steers a shift to a turn's ending. With no chain, it is drawn by lot."""
    return f"{ending}@{secrets.randbelow(1 << 16)}"
