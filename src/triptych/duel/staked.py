"""A match that a chain referees. Its clocks are only shown, as the chain says when time is up.

A round ends on one of these inputs, each with the slot in which the chain settled it:

    answer:INDEX@SLOT   late@SLOT (no answer)   lapse@SLOT (past the turn limit)

After `hint:skip` the square is picked again, once the house has posed. `abort` ends the match.
"""

import re

from triptych.core.errors import BadValue, IllegalMove, quoted
from triptych.core.record import Result, Run
from triptych.duel.events import Event
from triptych.duel.game import Game
from triptych.duel.marks import Cell
from triptych.duel.money import pot_of, settlement
from triptych.duel.setup import read_run

_ROUND_END = re.compile(r"(?:answer:([0-5])|(late|lapse))@([0-9]{1,20})")


class StakedGame(Game):
    @property
    def pot(self) -> int:
        return pot_of(self.setup.stake, (hint for _, hint in self.hints_used))

    @property
    def ranked(self) -> bool:
        return self.match.end is None or self.match.end.ending != "abort"

    def result(self) -> Result:
        x, o, fee = settlement(self.pot, self.match.end) if self.match.end else (0, 0, 0)
        return {**super().result(), "pot": self.pot, "fee": fee, "payouts": {"X": x, "O": o}}

    def _keep_time(self) -> list[Event]:
        return []

    def _skip(self, cell: Cell) -> list[Event]:
        self.asking = self.verdict = None
        return []

    def _take(self, text: str) -> list[Event]:
        if text == "abort":
            self.match, self.asking = self.match.abort(), None
            return list(self.match.events)
        if not (isinstance(text, str) and (found := _ROUND_END.fullmatch(text))):
            if str(text).startswith("answer"):
                raise BadValue(f"{quoted(text)} needs the slot in which it was revealed")
            return super()._take(text)
        index, word, slot = found.groups()
        if word == "lapse":
            return self._settle(None, self.match.time_out(int(slot)))
        asking, chosen = self.asking, None if word else int(index)
        if asking is None or (chosen or 0) >= len(asking.question.options):
            raise IllegalMove("there is no such question or option")
        correct = chosen == asking.question.right
        return self._settle(chosen, self.match.play(asking.cell, correct, int(slot)))


def game_of(run: Run) -> Game:
    """A record's game at its start, staked or free."""
    setup, questions = read_run(run)
    return (StakedGame if setup.stake else Game)(setup, questions=questions)
