"""A refereed match with a pot."""

from triptych.core.record import Result, Run
from triptych.duel.game import Game
from triptych.duel.money import pot_of, settlement
from triptych.duel.refereed import RefereedGame
from triptych.duel.setup import Setup, questions_in


class StakedGame(RefereedGame):
    """A refereed game whose result adds the pot, the fee and the payouts."""

    @property
    def pot(self) -> int:
        return pot_of(self.setup.stake, (hint for _, hint in self.hints_used))

    def result(self) -> Result:
        x, o, fee = settlement(self.pot, self.match.end) if self.match.end else (0, 0, 0)
        return {**super().result(), "pot": self.pot, "fee": fee, "payouts": {"X": x, "O": o}}


def game_of(run: Run) -> Game:
    """Start the game that a record was made of: staked, free online, or free at one screen."""
    setup, questions = Setup.from_run(run), questions_in(run)
    kind = StakedGame if setup.stake else RefereedGame if setup.online else Game
    return kind(setup, questions=questions)
