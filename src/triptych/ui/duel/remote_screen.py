"""A match that is refereed elsewhere. A move is sent there, and is shown once it has been made."""

from abc import abstractmethod
from datetime import UTC, datetime

from msgspec.structs import replace

from triptych.core.errors import IllegalMove
from triptych.core.ticks import SECOND
from triptych.duel import HINTS
from triptych.duel import events as ev
from triptych.duel.game import INPUT
from triptych.duel.marks import MARKS
from triptych.duel.remote import RemoteDuel
from triptych.runs.duel_update import DuelUpdate
from triptych.store.records import RunRecord
from triptych.ui.context import Context
from triptych.ui.duel.card import ticks_to_answer
from triptych.ui.duel.match_screen import MatchScreen
from triptych.ui.footer import Hint
from triptych.ui.widgets import Reply

_SLOW = SECOND // 2  # then the screen says what it is waiting for


class RemoteDuelScreen(MatchScreen[RemoteDuel[DuelUpdate]]):
    """The base of the screens for a match on a chain or a server. A subclass sends moves."""

    leaving = "Leave for later", MatchScreen.leaving[1]

    def __init__(self, ctx: Context, game: RemoteDuel[DuelUpdate]) -> None:
        super().__init__(ctx, game)
        self._sent_at: int | None = None  # while a move is on its way
        self._entry: RunRecord | None = None
        self._follow(game.view)

    @abstractmethod
    def send_move(self, text: str) -> None:
        """Send a move on its way."""

    def pause(self) -> None:
        if self.game.awaits_receipt:  # which can take minutes, and is kept for when they are back
            self.walk_away()
        else:
            super().pause()

    def hints(self) -> list[Hint]:
        if self.game.awaits_receipt:
            return [Hint("back", self.leaving[0])]
        return [h._replace(label="Menu") if h.actions == "back" else h for h in super().hints()]

    def send(self, text: str) -> Reply:
        if self._sent_at is not None and not text.startswith("resign"):
            return Reply.SILENT
        try:
            self._check(text)
        except IllegalMove as error:
            return self.refuse(text, error)
        self.send_move(text)
        self._sent_at = self.ctx.age
        return Reply.MOVED

    @property
    def _slow(self) -> bool:
        return self._sent_at is not None and self.ctx.age - self._sent_at > _SLOW

    def _pass_if_out_of_time(self) -> None:
        """Pass once the time to answer is up, so that nobody waits out the seconds of grace."""
        left = ticks_to_answer(self.game)
        if left is not None and left <= 0 and self._persons_turn:
            self.send("pass")

    def _check(self, text: str) -> None:
        """Raise IllegalMove for a square or hint that the rules refuse, before it costs a fee."""
        row, column, _, hint, _ = found.groups() if (found := INPUT.fullmatch(text)) else [""] * 5
        if row and column:
            self.game.match.check((int(row), int(column)))
        elif hint and (reason := self.game.refusal(HINTS[hint])):
            raise IllegalMove(reason)

    def _follow(self, view: DuelUpdate) -> list[ev.Event]:
        """Catch up with a view and return the new events, recording the match once it is over.

        The record is named for the match, so that filing it twice does no harm.
        """
        game = self.game
        self.stage.balances = view.balances if game.setup.stake else None
        if view.replay and self._entry is None:
            replay = replace(view.replay, played_at=datetime.now(UTC))
            name = "".join(filter(str.isalnum, view.game))[:64]
            stem = f"{'staked' if game.setup.stake else 'online'}-{name}"
            played = any(map(game.plays_here, MARKS))
            self._entry = self.ctx.records.add(replay, stem) if played else RunRecord.of("", replay)
        return game.follow(view)
