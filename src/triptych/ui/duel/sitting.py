"""A match at this screen: where its questions come from, and keeping it on disk."""

from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from triptych.duel import Game
from triptych.runs.replay import Replay
from triptych.store.decks import Deck
from triptych.store.records import Entry

if TYPE_CHECKING:
    from triptych.ui.app import App


class Sitting:
    def __init__(self, app: "App", game: Game, deck: Deck, save: str | None = None) -> None:
        self._app, self.game, self._deck, self._save = app, game, deck, save
        game.source, self._saved_at = deck, game.steps
        self.entry: Entry | None = None  # once it is finished

    @classmethod
    def resume(cls, app: "App", game: Game, save: str) -> "Sitting":
        deck = Deck(app.home, app.duels, game.setup, game.asked)
        if deck.borrowed:
            app.notices.show("This match's packs are gone, so it goes on with the built-in one.")
        return cls(app, game, deck, save)

    @property
    def file(self) -> Path | None:
        """Where it was last kept."""
        if self.entry:
            return self._app.records.path(self.entry)
        return self._app.saves.path(self._save) if self._save else None

    def keep(self) -> None:
        """Save it as it stands: among the records if it is over, else to be resumed."""
        app, game = self._app, self.game
        if self.entry or self._saved_at == game.steps or not (game.asked or game.over):
            return
        replay, self._saved_at = Replay.of(game, datetime.now(UTC)), game.steps
        if game.over:
            self.entry = app.records.add(replay)
            if app.records.is_written(self.entry):
                app.saves.discard(self._save)
        else:
            self._save = app.saves.keep(replay, self._save) or self._save
        self._deck.save()

    def abandon(self) -> None:
        self._saved_at = self.game.steps
        self._app.saves.discard(self._save)
        self._deck.save()
