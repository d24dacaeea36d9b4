"""A match at this screen: where its questions come from, and keeping it on disk."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from triptych.core.ticks import SECOND
from triptych.duel import Game
from triptych.duel.events import Event
from triptych.runs.replay import Replay
from triptych.store.decks import Deck
from triptych.store.records import RunRecord
from triptych.store.saves import CONTINUED_TWICE, SavedRun
from triptych.ui.context import Context


class LocalDuel:
    """A game at this screen with its deck, saved as it goes and recorded when it ends."""

    def __init__(self, ctx: Context, game: Game, deck: Deck, save: str | None = None) -> None:
        self._ctx, self.game, self._deck = ctx, game, deck
        self._save = SavedRun(ctx.saves, game, save)
        game.source, self._saved_at = deck, game.steps
        self.entry: RunRecord | None = None  # once it is finished
        self._check_save()

    @classmethod
    def resume(cls, ctx: Context, game: Game, save: str) -> "LocalDuel":
        deck = Deck(ctx.home, ctx.duels, game.setup, game.asked)
        if deck.borrowed:
            ctx.notices.show("This match's packs are gone, so it goes on with the built-in one.")
        return cls(ctx, game, deck, save)

    @property
    def file(self) -> Path | None:
        """The file in which it was last kept, if any."""
        return self._ctx.records.path(self.entry) if self.entry else self._save.path

    def tick(self, inputs: Iterable[str] = ()) -> list[Event]:
        """Advance the game, and note its progress so that a kill cannot wind it back."""
        game = self.game
        if game.over:
            return game.tick(inputs)
        self._check_save()
        self._save.claim()
        events = game.tick(inputs)
        if game.over:
            self.keep()
        elif events or game.steps % SECOND == 0:
            self._save.note(game)
        return events

    def keep(self) -> None:
        """Save it as it stands: among the records if it is over, else to be resumed."""
        ctx, game = self._ctx, self.game
        if self.entry or self._saved_at == game.steps or not (game.asked or game.over):
            return
        self._saved_at = game.steps
        if game.over:
            self.entry = ctx.records.add(Replay.of(game, datetime.now(UTC)))
            if ctx.records.is_written(self.entry):
                self._save.discard()
        else:
            self._save.keep(game)
        self._deck.save()

    def keep_in_passing(self) -> None:
        """Save it between two moves. Packing pictures takes many frames, so then a journal does."""
        if self._save.has_journal and any(question.picture for question in self.game.asked):
            self._deck.save()
        else:
            self.keep()

    def abandon(self) -> None:
        """Give the match up, and discard its save."""
        self._saved_at = self.game.steps
        self._save.discard()
        self._deck.save()

    def _check_save(self) -> None:
        """Make the match practice if its save has been continued elsewhere."""
        if self._save.must_become_practice() and self.game.ranked:
            self.game.setup = replace(self.game.setup, practice=True)
            self._ctx.notices.show(CONTINUED_TWICE)
