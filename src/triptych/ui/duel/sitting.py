"""A match at this screen: where its questions come from, and keeping it on disk."""

from datetime import UTC, datetime
from typing import TYPE_CHECKING

from triptych.core.errors import TriptychError
from triptych.duel import Game
from triptych.duel.marks import MARKS
from triptych.duel.setup import Setup
from triptych.runs.replay import Replay
from triptych.store.duels import Lobby
from triptych.store.packs import Packs
from triptych.store.records import Entry
from triptych.trivia.dealer import Dealer
from triptych.trivia.pool import Selection, pool_of
from triptych.trivia.question import Question

if TYPE_CHECKING:
    from triptych.ui.app import App


class Sitting:
    def __init__(self, app: "App", game: Game, pool: list[Question], save: str | None) -> None:
        self._app, self.game, self._save = app, game, save
        setup = game.setup
        people = (setup.name(mark) for mark in MARKS if mark != setup.computer)
        self._memories = app.duels.memories(people)
        game.source = Dealer(pool, setup.seed + len(game.asked), self._memories, game.asked)
        self._saved_at = game.steps
        self.entry: Entry | None = None  # once it is finished

    @classmethod
    def begin(cls, app: "App", lobby: Lobby, seed: int) -> "Sitting":
        """Raises TriptychError if there is nothing to ask, or the names will not do."""
        pool = _pool(app, lobby.setup(seed))
        lone = all(question.key == pool[0].key for question in pool)
        return cls(app, Game(lobby.setup(seed, lone)), pool, None)

    @classmethod
    def resume(cls, app: "App", game: Game, save: str) -> "Sitting":
        try:
            pool = _pool(app, game.setup)
        except TriptychError:
            pool = []
        if not pool:
            app.notices.show("This match's packs are gone, so it goes on with the built-in one.")
            pool = list(Packs(app.home).questions(*Selection().packs))
        return cls(app, game, pool, save)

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
        app.duels.save(memories=self._memories)

    def abandon(self) -> None:
        self._saved_at = self.game.steps
        self._app.saves.discard(self._save)
        self._app.duels.save(memories=self._memories)


def _pool(app: "App", setup: Setup) -> list[Question]:
    packs, selection = Packs(app.home), setup.selection
    questions = (question for name in selection.packs for question in packs.questions(name))
    return pool_of(questions, selection, str(setup.options["difficulty"]))
