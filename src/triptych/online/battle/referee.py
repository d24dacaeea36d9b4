"""The server's side of a battle: it runs both games, and keeps the clock. Times are in seconds."""

from collections import deque

from triptych.core.errors import IllegalMove, quoted
from triptych.core.ticks import HOUR, SECOND
from triptych.online.battle.round import LEAD, BattleRound, Round, SeatGame
from triptych.online.wire import Batch, BattleState, Packets, Relayed, Stream, Verdict
from triptych.stack import events as ev
from triptych.stack.battle import SEATS
from triptych.stack.keys import KEY_INPUTS
from triptych.stack.setup import Setup
from triptych.stack.tuning import TUNINGS

PAUSE_SECONDS, PAUSES = 30, 2  # for each player
SILENCE_SECONDS = 1.25  # then a connection counts as lost
_OPENING_SECONDS = 1.5  # more of silence, while a window makes the battle's pictures
_STALL_SECONDS = 0.9
_AHEAD, _BEHIND, _UNTAKEN = SECOND // 2, 2 * SECOND, 2 * SECOND  # steps, against the clock
_RESUME_COUNT = 3 * SECOND // 2
_INPUTS_A_STEP, _SPARE_INPUTS = 2, 256  # so that a battle's record has a bound
_LONGEST = HOUR


class BattleReferee:
    """Runs both games from the players' inputs, and decides each round, pause and forfeit.

    `changed` is set whenever the clients need a new `state`.
    """

    def __init__(self, number: int, setup: Setup, now: float) -> None:
        self.number, self.setup, self.changed = number, setup, True
        self._tuning = TUNINGS[setup.rules]
        self.verdicts: list[Verdict] = []
        self.over, self.why = False, ""
        self.winner: int | None = None
        self._played: list[Round] = []
        self._absent: dict[int, float] = {}  # since when
        self._pauses = [0, 0]
        self._round_number, self._awake_at = 0, now
        self._begin_round(now)

    @property
    def in_round(self) -> bool:
        return len(self.verdicts) < self._round_number and not self.over

    def clock(self, now: float) -> int:
        """Return the step that the games should have reached."""
        return self._base + (0 if self._absent else int((now - self._since) * SECOND))

    def state(self, now: float) -> BattleState:
        first, second = (Stream(side.end, side.entries, side.garbage) for side in self._round.sides)
        left = {seat: round(since + PAUSE_SECONDS - now) for seat, since in self._absent.items()}
        return BattleState(
            self.number, self.setup.to_run(0, ""), self._round_number, (first, second),
            self.verdicts, self.clock(now), left, self.over, self.winner, self.why,
        )  # fmt: skip

    def rounds(self) -> list[Round]:
        """Return every round's inputs, as far as both games have come."""
        sides = self._round.sides
        reached = min(side.game.steps for side in sides)
        unfinished = len(self.verdicts) < self._round_number and reached
        last = [([side.entries for side in sides], reached)] if unfinished else []
        return self._played + last

    def take(self, seat: int, batch: Batch, now: float) -> Relayed | None:
        """Run a player's batch, and return what to pass on, if anything.

        Raises IllegalMove, and then the player must be dropped.
        """
        self._excuse_own_stall(now)
        side = self._round.sides[seat]
        current = (batch.battle, batch.round) == (self.number, self._round_number)
        # After a lost connection there may be a gap. The client fills it once it has the state.
        if not (current and self.in_round and batch.start <= side.end) or side.game.over:
            return None
        self._heard[seat] = max(self._heard[seat], now)
        self._check_form(seat, batch)
        clock, start, known = self.clock(now), side.end, len(side.entries)
        self._check_pace(seat, max(batch.end, start), clock)
        side.extend(batch.entries, batch.end)
        garbage = self._run(seat, clock)
        fell_due = self._fell_due[seat]
        if fell_due and not (self._absent or side.game.over) and clock - fell_due[0] > _UNTAKEN:
            raise IllegalMove("garbage was left untaken for 2 seconds")
        first, second = self._round.sides
        if (first.game.outcome or second.game.outcome) and (verdict := self._round.verdict()):
            self._end_round(verdict, now)
        return Relayed(seat, start, side.end, side.entries[known:], garbage)

    def lose(self, seat: int, now: float) -> None:
        """Pause for a player whose connection has gone. The third time, they forfeit."""
        if self.over or seat in self._absent:
            return
        if self._pauses[seat] == PAUSES:
            self.forfeit(seat, "lost the connection a third time")
            return
        self._pauses[seat] += 1
        self._base = self.clock(now)
        self._absent[seat], self.changed = now, True

    def regain(self, seat: int, now: float) -> None:
        """Note that an absent player is back, and go on if both are there."""
        if self.over or self._absent.pop(seat, None) is None:
            return
        self.changed = True
        if not self._absent:
            self._start_again(now)

    def forfeit(self, seat: int, why: str) -> None:
        if not self.over:
            self._finish(1 - seat, f"{(self.setup.names or ('', ''))[seat]} {why}".strip())

    def call_off(self, why: str) -> None:
        if not self.over:
            self._finish(None, why)

    def keep_time(self, now: float) -> None:
        """Apply the time limits, and begin the next round. Call it several times a second."""
        self._excuse_own_stall(now)
        if self.over:
            return
        if self._absent:
            late = [seat for seat, since in self._absent.items() if now - since > PAUSE_SECONDS]
            if late and len(self._absent) == len(SEATS):
                self.call_off("Neither player came back")
            elif late:
                self.forfeit(late[0], f"did not come back within {PAUSE_SECONDS} seconds")
        elif not self.in_round:
            if self.clock(now) >= self.verdicts[-1].steps + self._tuning.round_break_ticks:
                self._begin_round(now)
        elif sum(verdict.steps for verdict in self.verdicts) + self.clock(now) > _LONGEST:
            self.call_off("A battle lasts an hour at most")
        else:
            playing = [seat for seat in SEATS if not self._round.sides[seat].game.over]
            quietest = min(playing, key=self._heard.__getitem__)
            if now - self._heard[quietest] > SILENCE_SECONDS:
                self.lose(quietest, now)

    def _begin_round(self, now: float) -> None:
        self._round_number += 1
        self._round, self.changed = BattleRound(self.setup, self._round_number), True
        self._base, self._since = 0, now
        self._reach = 0  # the step that a client may have reached whatever the clock says
        self._heard = [now + _OPENING_SECONDS] * len(SEATS)
        self._fell_due = [deque[int](), deque[int]()]  # the clock as each untaken packet fell due
        self._inputs = [0, 0]

    def _excuse_own_stall(self, now: float) -> None:
        """Put the clock back if the server itself was not running, so that nobody is blamed."""
        stalled, self._awake_at = now - self._awake_at > _STALL_SECONDS, now
        if stalled and not (self._absent or self.over):
            self._base, self.changed = self.clock(now), True
            self._start_again(now)

    def _start_again(self, now: float) -> None:
        # A client runs on until it learns of the pause. The one behind starts again first.
        self._reach = max(self._reach, self._base + LEAD)
        sides = self._round.sides
        if self.in_round:
            self._base = min(side.end for side in sides if not side.game.over) - _RESUME_COUNT
        self._since, self._heard = now, [now, now]
        for seat, side in enumerate(sides):
            waiting = side.garbage[side.taken :]
            self._fell_due[seat] = deque(max(sent, side.end) for sent, _ in waiting)

    def _check_form(self, seat: int, batch: Batch) -> None:
        last = batch.start - 1
        for step, inputs in batch.entries:
            if not (last < step < batch.end and inputs):
                raise IllegalMove("a batch's steps were empty or out of order")
            last = step
            self._inputs[seat] += len(inputs) * (step >= self._round.sides[seat].end)
        if self._inputs[seat] > _INPUTS_A_STEP * batch.end + _SPARE_INPUTS and batch.entries:
            raise IllegalMove("more keys were sent than hands can press")

    def _check_pace(self, seat: int, end: int, clock: int) -> None:
        rival = self._round.sides[1 - seat]
        limit = max(clock + (LEAD if self._absent else _AHEAD), self._reach)
        if end > limit or (end > rival.end + LEAD and not rival.game.over):
            raise IllegalMove("the game's clock ran too fast")
        if end < clock - _BEHIND and not self._absent:
            raise IllegalMove("the game's clock ran too slow")

    def _run(self, seat: int, clock: int) -> Packets:
        side, rival, sent = self._round.sides[seat], self._round.sides[1 - seat], []
        game = side.game
        while game.steps < side.end and not game.outcome:
            if (idle := side.idle_steps) and side.taken == len(side.garbage):
                events = game.step()  # most steps are like this, and need no checks
                while (idle := idle - 1) and not events:
                    events = game.step()
            else:
                for _ in range(self._check_inputs(side, side.upcoming)):
                    self._fell_due[seat].popleft()
                events = side.step()
            for event in events:
                if type(event) is ev.Sent:
                    sent.append((game.steps - 1, event.rows))
                    self._fell_due[1 - seat].append(max(clock, game.steps - 1, rival.end))
        rival.garbage += sent
        return sent

    def _check_inputs(self, side: SeatGame, inputs: tuple[str, ...]) -> int:
        """Check one step's inputs, and return how many packets of garbage they take."""
        taking = [text for text in inputs if text not in KEY_INPUTS]
        if taking != side.due[: len(taking)]:
            raise IllegalMove(f"{quoted(taking[-1])} is neither a key nor garbage that was sent")
        left = side.garbage[side.taken + len(taking) :]
        if left and left[0][0] + self._tuning.garbage.transit_ticks <= side.game.steps:
            raise IllegalMove("garbage was left untaken")
        return len(taking)

    def _end_round(self, verdict: Verdict, now: float) -> None:
        self.verdicts.append(verdict)
        self._played.append(([side.entries for side in self._round.sides], verdict.steps))
        self._base, self._since, self.changed = verdict.steps, now, True
        wins = sum(each.winner == verdict.winner for each in self.verdicts)
        if verdict.winner is not None and wins == self.setup.options["first_to"]:
            self._finish(verdict.winner, "")

    def _finish(self, winner: int | None, why: str) -> None:
        self.over, self.winner, self.why, self.changed = True, winner, why, True
        self._absent.clear()
