"""The history, staged for `triptych screenshot` on matches that are played there and then."""

from datetime import UTC, datetime, timedelta
from itertools import cycle

from triptych.core.rng import nth_draw
from triptych.duel import Game, new_game
from triptych.duel.game import pick
from triptych.duel.modes import PRACTICE
from triptych.duel.setup import COMPUTER
from triptych.duel.variants import VARIANTS
from triptych.runs.replay import Replay
from triptych.trivia.bank import builtin_questions
from triptych.ui.app import App
from triptych.ui.shots.staging import Shot, settle

TEAMS = ("Night Owls", "Red Foxes", "Table Four", "Blue Whales", "The Back Row", "Class 7B")
_DAY = datetime(2026, 1, 10, 20, tzinfo=UTC)
_MATCHES = 22
_EVERY_NTH_QUESTION = 7  # a smaller pool is quicker to deal


def sample_match(
    mode: str, seed: int, names: tuple[str, str], rounds: int = 999, **options: object
) -> Game:
    """Play a match on random squares, with about seven answers in ten right."""
    questions = builtin_questions()[::_EVERY_NTH_QUESTION]
    game = new_game(mode, seed, questions=questions, names=names, **options)
    while not game.over and game.match.rounds < rounds:
        roll, cells = nth_draw(seed, game.steps), game.match.legal_cells()
        game.tick([pick(cells[roll % len(cells)])])
        assert game.asking is not None
        question, missed = game.asking.question, nth_draw(seed, game.steps) % 10 >= 7
        game.tick([f"answer:{(question.right + missed) % len(question.options)}"])
    return game


def sample_history(app: App) -> None:
    """Store an evening's matches, some practice, and one left unfinished."""
    for index, board in zip(range(_MATCHES), cycle([*VARIANTS][::-1]), strict=False):
        first = index % 3
        names = TEAMS[first], TEAMS[first + 1 + index // 3 % (len(TEAMS) - first - 1)]
        if index % 7 == 2:
            game = sample_match(PRACTICE, index, (TEAMS[0], COMPUTER), board=board)
        else:
            game = sample_match(board, index, names)
        app.ctx.records.add(Replay.of(game, _DAY - timedelta(hours=1 + 7 * index)))
    unfinished = sample_match("shifting", 5, (TEAMS[1], TEAMS[0]), rounds=5)
    app.ctx.saves.keep(Replay.of(unfinished, _DAY), None)


def _history(app: App, *actions: str) -> None:
    sample_history(app)
    app.flow.duel.history()
    settle(app, *actions)


def _empty(app: App) -> None:
    app.flow.duel.history()
    settle(app)


SHOTS: dict[str, Shot] = {
    "duel-history": lambda app: _history(app, "down"),
    "duel-history-accuracy": lambda app: _history(app, "next"),
    "duel-history-leaderboard": lambda app: _history(app, "previous"),
    "duel-history-empty": _empty,
}
