"""The lobby's choice of a stake, with what it would pay."""

from pygame import FRect

from triptych.core.options import Option
from triptych.duel.events import Ended
from triptych.duel.money import pot_of, settlement, sol_text, stake_in
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, GOLD, QUIET
from triptych.ui.duel.lobby.draft import Draft
from triptych.ui.widgets import OptionRow

_USUAL = ("0.01", "0.1", "0.5", "1")
_HELP = "Play money, from a faucet. Hints cost a little, and the category is one of them."


class StakeRow(OptionRow):
    """The row that chooses a stake, with the winner's prize shown under it."""

    def __init__(self, area: FRect, draft: Draft) -> None:
        stake = draft.lobby.stake
        values = _USUAL if stake in _USUAL else (*_USUAL[:-1], stake)  # one given by `--set`
        option = Option("stake", "Stake, in SOL", values, values[0], _HELP)
        super().__init__(area, option, lambda: draft.lobby.stake, lambda to: draft.change(stake=to))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        prize, _, fee = settlement(pot_of(stake_in(self._get()), ()), Ended("line", "X"))
        below = self.area.move(0, self.area.h).inflate(-32, 0)
        canvas.text("Winner takes", below.x, below.centery, BODY, QUIET, Face.STRONG)
        words = f"{sol_text(prize)} SOL of play money, after a fee of {sol_text(fee)}"
        canvas.text(
            words, below.right, below.centery, BODY, GOLD, align="right", room=below.w - 128
        )
