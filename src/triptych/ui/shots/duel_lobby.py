"""The lobby, staged for `triptych screenshot`."""

from collections.abc import Callable, Mapping

from triptych.duel.lobby import Lobby
from triptych.store.packs import Packs
from triptych.trivia.bank import builtin_questions
from triptych.trivia.pool import Selection
from triptych.ui.app import App
from triptych.ui.shots.duel_history import TEAMS, sample_history, settle

_TWO_TEAMS = Lobby(
    practice=False,
    options={"board": "shifting"},
    names=(TEAMS[0], TEAMS[1]),
    selection=Selection(left_out=("Crypto & Web3", "Maths")),
)


def _sample_packs(app: App) -> None:
    for name, every in (("Friday quiz night", 31), ("Year 8 revision", 53), ("Road trip", 17)):
        Packs(app.ctx.home).add(name, builtin_questions()[::every])


def _lobby(lobby: Lobby | None, *actions: str) -> Callable[[App], None]:
    def stage(app: App) -> None:
        if lobby:
            sample_history(app)
            _sample_packs(app)
            app.ctx.duels.save(lobby)
        app.flow.duel.open()
        settle(app, *actions)

    return stage


SHOTS: Mapping[str, Callable[[App], object]] = {
    "duel-lobby": _lobby(_TWO_TEAMS),
    "duel-lobby-practice": _lobby(None, "down"),
    "duel-lobby-name": _lobby(_TWO_TEAMS, "down", "down", "down", "confirm"),
    "duel-lobby-questions": _lobby(_TWO_TEAMS, *["up"] * 5, "confirm", "right", "down"),
}
