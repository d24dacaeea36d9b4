"""A match as it is played: squares chosen, questions asked against the clock, hints taken.

It moves a tick at a time, on these inputs:

    pick:ROW.COLUMN   answer:INDEX   hint:ID   resign:X
"""

import copy
import re
from collections.abc import Iterable
from typing import Protocol, Self

from triptych.core.errors import BadValue, IllegalMove, look_up, quoted
from triptych.core.record import InputLog, Result, Run, input_list
from triptych.core.rng import Rng, check_seed, nth_draw
from triptych.core.text import digest
from triptych.core.ticks import SECOND
from triptych.duel import report
from triptych.duel.asking import Asking, Verdict
from triptych.duel.events import Event, Hinted, Judged, Posed
from triptych.duel.hints import HINTS, Hint
from triptych.duel.marks import Cell, Mark
from triptych.duel.match import Match, new_match
from triptych.duel.modes import PRACTICE, TIMER_FACTORS
from triptych.duel.money import stake_in
from triptych.duel.setup import COMPUTER, NAMES, Setup, resolved
from triptych.duel.timing import seconds_to_answer
from triptych.duel.variants import DAY
from triptych.trivia.dealer import Dealer
from triptych.trivia.pool import Selection, pool_of
from triptych.trivia.question import Question, check_playable
from triptych.trivia.shuffle import with_key_places

INPUT = re.compile(r"pick:([0-9])\.([0-9])|answer:([0-9])|hint:(\w+)|resign:([XO])")


class Source(Protocol):
    """Where questions come from, with their options already in the order to show."""

    def deal(self, player: str) -> Question:
        """Return the next question for the player of this name."""

    def judged(self, player: str, question: Question, correct: bool) -> None:
        """Hear how that player answered it."""


def pick(cell: Cell) -> str:
    """Return the input that picks a cell."""
    return f"pick:{cell[0]}.{cell[1]}"


class Game:
    """A match with its questions, clocks and hints, which checks and records every input."""

    def __init__(
        self, setup: Setup, source: Source | None = None, questions: Iterable[Question] = ()
    ) -> None:
        """Start a game that asks `questions` first, and after them deals from `source`."""
        self.setup, self.source = setup, source
        self.match: Match = new_match(setup.board, setup.seed)
        self.steps = 0
        self.asking: Asking | None = None
        self.verdict: Verdict | None = None  # of the last round, unless no square was chosen in it
        self.hints_used: frozenset[tuple[Mark, str]] = frozenset()
        self.turn_began = 0  # a tick
        self._questions = list(questions)  # those of a record may not have been asked yet
        self._asked = 0
        self._verdicts: list[Verdict] = []
        self._log = InputLog()

    @property
    def ticks(self) -> int:
        return self.steps

    @property
    def over(self) -> bool:
        return self.match.over

    @property
    def ranked(self) -> bool:
        """Whether the result counts in the standings: two people play, and not as practice."""
        return self.setup.computer is None and not self.setup.practice

    @property
    def asked(self) -> list[Question]:
        """The questions that have been posed so far, any that were skipped included."""
        return self._questions[: self._asked]

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        return tuple(self._verdicts)

    @property
    def turn_limit(self) -> int | None:
        """The ticks that a turn may take, or None. Against the computer, only Blitz has one."""
        seconds = self.match.variant.turn_seconds
        return None if self.setup.computer and seconds == DAY else seconds * SECOND

    @property
    def turn_ticks_left(self) -> int | None:
        """The ticks left of this turn's limit, or None if it has none."""
        limit = self.turn_limit
        return None if limit is None else limit - (self.steps - self.turn_began)

    @property
    def answer_ticks_left(self) -> int | None:
        """The ticks left on the open question's timer, if any. The turn limit may come first."""
        if self.asking is None or self.asking.allowed is None:
            return None
        return self.asking.allowed - (self.steps - self.asking.posed_at)

    def plays_here(self, mark: Mark) -> bool:
        """Whether a person at this screen plays that side."""
        return mark != self.setup.computer

    def asking_of(self, cell: Cell, question: Question) -> Asking:
        """Return `question` as it would stand if it were posed now, for `cell`."""
        setup = self.setup
        factor = TIMER_FACTORS[str(setup.options["timer"])]
        seconds = seconds_to_answer(question, setup.rules, staked=bool(setup.stake))
        allowed = factor and factor * seconds * SECOND
        shown = setup.options["category"] == "shown" and not setup.stake
        return Asking(self.match.turn, cell, question, self.steps, allowed, shown, not setup.lone)

    def refusal(self, hint: Hint) -> str | None:
        """Return why the player in turn cannot have a hint now, or None if they can."""
        if not self.setup.options["hints"]:
            return "hints are off in this match"
        if (self.match.turn, hint.id) in self.hints_used:
            return f"{hint.name} has been used"
        if self.asking is None:
            return "a hint needs a question"
        return None if self._helps(hint) else hint.useless

    def tick(self, inputs: Iterable[str] = ()) -> list[Event]:
        """Advance a sixtieth of a second with these inputs, and return the events.

        A bad input raises BadValue or IllegalMove, and then nothing has changed.
        """
        inputs = input_list(inputs)
        if self.over:
            if inputs:
                raise IllegalMove("the match is over")
            return []
        judged = len(self._verdicts)
        events = self._take_all(inputs) if inputs else []
        self.steps += 1
        events += self._keep_time()
        if events and self.source is not None:  # only now, when no bad input can take them back
            for verdict in self._verdicts[judged:]:
                player = self.setup.name(verdict.asking.mark)
                self.source.judged(player, verdict.asking.question, verdict.correct)
        return events

    def copy(self) -> Self:
        """Return a game that goes on from here by itself, but deals from the same source."""
        twin = copy.copy(self)
        twin._log, twin._verdicts = self._log.copy(), self._verdicts[:]
        return twin

    def record(self) -> Run:
        """Return the record of the match so far, with the questions that it has asked."""
        return self.setup.to_run(self.asked, self.steps, self._log.text())

    def result(self) -> Result:
        """Return how the match stands, with each side's answers by category."""
        return report.result(self.setup, self.match, self.verdicts, self.steps)

    def fingerprint(self) -> str:
        """Return a digest of the position and the questions, by which a replay is checked."""
        match, asking = self.match, self.asking
        state: list[object] = [match.rows, match.turn, match.rounds, match.lapses, self.turn_began]
        state += [sorted(self.hints_used), asking and (asking.cell, asking.posed_at)]
        state += [(question.text, question.options, question.right) for question in self.asked]
        return digest(ascii(state))

    def _helps(self, hint: Hint) -> bool:
        return self.asking is not None and hint.helps(self.asking)

    def _keep_time(self) -> list[Event]:
        """End the round if a clock has run out. A limit's last tick is still on time."""
        if not self.over and (left := self.turn_ticks_left) is not None and left < 0:
            return self._settle(None, self.match.time_out())
        if (left := self.answer_ticks_left) is not None and left < 0:
            return self._answer(None)
        return []

    def _take_all(self, inputs: list[str]) -> list[Event]:
        """Act on a tick's inputs and record them, or undo them all if one is refused."""
        before, judged = dict(vars(self)), len(self._verdicts)
        try:
            events = [event for text in inputs for event in self._take(text)]
        except (BadValue, IllegalMove):
            # A question that was dealt cannot be put back, so it is the next to be asked.
            vars(self).update(before, _questions=self._questions)
            del self._verdicts[judged:]
            raise
        self._log.add(self.steps, inputs)
        return events

    def _take(self, text: str) -> list[Event]:
        if not isinstance(text, str) or (found := INPUT.fullmatch(text)) is None:
            raise BadValue(f"{quoted(text)} is not an input; try pick:0.2, answer:1 or hint:skip")
        row, column, index, hint, resigner = found.groups()
        if resigner:
            self.match, self.asking = self.match.resign("X" if resigner == "X" else "O"), None
            return list(self.match.events)
        if hint:
            return self._hint(hint)
        if index:
            return self._answer(int(index))
        if self.asking:
            raise IllegalMove("the question must be answered first")
        return self._pose(self.match.check((int(row), int(column))))

    def _pose(self, cell: Cell) -> list[Event]:
        mark = self.match.turn
        if self._asked == len(self._questions):
            if self.source is None:
                raise IllegalMove("there is no question to ask")
            self._questions = [*self._questions, self.source.deal(self.setup.name(mark))]
        question = self._questions[self._asked]
        self._asked += 1
        self.asking = self.asking_of(cell, question)
        return [Posed(mark, cell)]

    def _hint(self, name: str) -> list[Event]:
        hint, asking = look_up("hint", name, HINTS), self.asking
        if reason := self.refusal(hint):
            raise IllegalMove(reason)
        assert asking is not None
        self.hints_used |= {(asking.mark, name)}
        if hint.apply is None:
            return [Hinted(asking.mark, name), *self._skip(asking.cell)]
        self.asking = hint.apply(asking, Rng(nth_draw(self.setup.seed, -self._asked)))
        return [Hinted(asking.mark, name)]

    def _skip(self, cell: Cell) -> list[Event]:
        return self._pose(cell)

    def _answer(self, chosen: int | None) -> list[Event]:
        asking = self.asking
        if asking is None:
            raise IllegalMove("there is no question to answer")
        if chosen is not None and chosen >= len(asking.question.options):
            raise IllegalMove(f"the question has no option {chosen}")
        if chosen in asking.struck:
            raise IllegalMove(f"option {chosen} has been eliminated")
        return self._settle(chosen, self.match.play(asking.cell, chosen == asking.question.right))

    def _settle(self, chosen: int | None, after: Match) -> list[Event]:
        events: list[Event] = []
        self.verdict = Verdict(self.asking, chosen) if self.asking else None
        if verdict := self.verdict:
            self._verdicts.append(verdict)
            events.append(Judged(verdict.asking.mark, verdict.correct, late=chosen is None))
        self.match, self.asking, self.turn_began = after, None, self.steps
        return [*events, *after.events]


def new_game(
    mode: str = "classic",
    seed: int = 0,
    *,
    questions: Iterable[Question],
    names: tuple[str, str] | None = None,
    **options: object,
) -> Game:
    """Start a match that deals from `questions`, with no memory of earlier matches.

    In `vs-ai` the computer is O. Raises BadValue for a stake, or for a question that is not
    `playable`.
    """
    chosen, practice = resolved(mode, options), mode == PRACTICE
    if stake_in(chosen.get("stake", 0)):
        raise BadValue("a match with a stake needs a chain; see triptych.chain")
    pack = with_key_places(check_playable(questions))
    pool = pool_of(pack, Selection(), str(chosen["difficulty"]))
    dealer = Dealer(pool, check_seed(seed))
    names = names or ((NAMES[0], COMPUTER) if practice else NAMES)
    computer: Mark | None = "O" if practice else None
    return Game(Setup(mode, seed, chosen, names, computer=computer, lone=len(dealer) == 1), dealer)
