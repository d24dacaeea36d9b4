"""A match that a chain or a server referees. Its clocks are only shown: the referee calls time.

A round ends on one of these inputs, each with the slot in which the referee settled it:

    answer:INDEX@SLOT   late@SLOT (no answer)   lapse@SLOT (past the turn limit)

After `hint:skip` the square is picked again, once the house has posed. `abort` ends the match.
"""

import re
from dataclasses import replace

import msgspec

from triptych.core.errors import BadValue, IllegalMove, quoted
from triptych.core.record import Run
from triptych.core.ticks import SECOND
from triptych.duel.events import Event
from triptych.duel.game import Game
from triptych.duel.marks import Cell
from triptych.duel.variants import BLITZ_SECONDS, DAY
from triptych.trivia.question import Question

_ROUND_END = re.compile(r"(?:answer:([0-5])|(late|lapse))@([0-9]{1,20})")
_SHORTEST_PAUSE, _LONGEST_PAUSE = SECOND // 2, 8 * SECOND  # of a replay, where no clock is shown
_LONGEST_WAIT = (BLITZ_SECONDS + 1) * SECOND  # enough to see the longest clock run out


class RefereedGame(Game):
    """A game whose clocks never end a round: its referee says when time has run out."""

    _last_move = 0  # a step

    @property
    def ranked(self) -> bool:
        aborted = self.match.end is not None and self.match.end.ending == "abort"
        return super().ranked and not aborted

    def move_after(self, seconds: float, move: str) -> list[Event]:
        """Make a move that came `seconds` after the last one, and return its events.

        The wait is recorded, but cut short where it would be dull to watch in a replay.
        """
        clocked = self.asking or self.match.variant.turn_seconds < DAY
        longest = _LONGEST_WAIT if clocked else _LONGEST_PAUSE
        wait = min(max(int(seconds * SECOND), _SHORTEST_PAUSE), longest)
        before, self.steps = self.steps, max(self.steps, self._last_move + wait)
        try:
            events = self.tick([move])
        except (BadValue, IllegalMove):
            self.steps = before
            raise
        self._last_move = self.steps
        return events

    def public_run(self) -> Run:
        """Return the set-up and questions as players may see them.

        It has no seed, and no key to a question that is open or was skipped, since that may come
        round again. Only the latest question, which is the one on the card, has its picture.
        """
        judged = {verdict.asking.question for verdict in self._verdicts}
        questions = [each if each in judged else _without_key(each) for each in self.asked]
        if asking := self.asking:
            category = asking.question.category * asking.category_shown
            questions[-1] = msgspec.structs.replace(
                _without_key(asking.question), category=category
            )
        questions[:-1] = [msgspec.structs.replace(each, picture=b"") for each in questions[:-1]]
        return replace(self.setup, seed=0).to_run(questions, 0, "")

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


def _without_key(question: Question) -> Question:
    return msgspec.structs.replace(question, right=0, template="", explanation="")
