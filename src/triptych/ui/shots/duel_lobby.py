"""The lobby, staged for `triptych screenshot`."""

from triptych.duel.lobby import Lobby
from triptych.store.packs import Packs
from triptych.trivia.bank import builtin_questions
from triptych.trivia.pool import Selection
from triptych.ui.app import App
from triptych.ui.shots.duel_history import TEAMS, sample_history
from triptych.ui.shots.staging import Shot, settle

_TWO_TEAMS = Lobby(
    practice=False,
    options={"board": "shifting"},
    names=(TEAMS[0], TEAMS[1]),
    selection=Selection(left_out=("Crypto & Web3", "Maths")),
)


def _sample_packs(app: App) -> None:
    for name, every in (("Friday quiz night", 31), ("Year 8 revision", 53), ("Road trip", 17)):
        Packs(app.ctx.home).add(name, builtin_questions()[::every])


def _lobby(app: App, lobby: Lobby | None, *actions: str) -> None:
    if lobby:
        sample_history(app)
        _sample_packs(app)
        app.ctx.duels.save(lobby)
    app.flow.duel.open()
    settle(app, *actions)


SHOTS: dict[str, Shot] = {
    "duel-lobby": lambda app: _lobby(app, _TWO_TEAMS),
    "duel-lobby-practice": lambda app: _lobby(app, None, "down"),
    "duel-lobby-name": lambda app: _lobby(app, _TWO_TEAMS, "down", "down", "down", "confirm"),
    "duel-lobby-questions": lambda app: _lobby(
        app, _TWO_TEAMS, *["up"] * 5, "confirm", "right", "down"
    ),
}
