"""Running replays again, in a process of its own, so that no room waits for it."""

import asyncio
import logging
import traceback
from collections.abc import Callable, Iterator
from datetime import UTC, datetime

import msgspec

from triptych.core.errors import BadReplay, TriptychError
from triptych.core.record import Run
from triptych.core.ticks import HOUR
from triptych.online.battle.round import Round, run_of
from triptych.online.server.logs import note
from triptych.online.wire import LONGEST_RUN_HOURS, Denied, Seeded
from triptych.runs import replay as replays
from triptych.runs.registry import GAMES
from triptych.runs.replay import Replay
from triptych.runs.workers import Restarts, Worker
from triptych.stack.setup import GAME, Setup
from triptych.store.records import RunRecord

_FAILED = "the server could not run the replay"
_LONGEST_SECONDS = 120
_INPUTS_A_STEP, _SPARE_INPUTS = 4, 256  # or a small file could unpack to minutes of work


class Check(msgspec.Struct, tag=True):
    """A job: check a submitted run against the seed that was handed out for it."""

    seeded: Seeded
    file: bytes


class Compose(msgspec.Struct, tag=True):
    """A job: make the replay of a battle that the server has refereed."""

    start: Run
    rounds: list[Round]


class Verified(msgspec.Struct, tag=True):
    """A replay, its file and its standing, all as the server computed them."""

    file: bytes
    replay: Replay
    standing: int = 0


class _Refused(msgspec.Struct, tag=True):
    why: str
    error: str = ""  # for the log, if the fault is the server's own


Job = Check | Compose
Verdict = Verified | _Refused


class Verifier(Worker[None, Job, Verdict]):
    """Runs replays again, one job at a time."""

    niceness, restarts = 19, Restarts(10, seconds=10)
    reply_on_death = _Refused(_FAILED, "its process has stopped")

    def __init__(self) -> None:
        super().__init__(None)
        self._turn = asyncio.Lock()

    async def verify(self, job: Job) -> Verified:
        """Return the replay as the server computes it. Raises Denied."""
        async with self._turn:
            try:
                verdict = await asyncio.wait_for(self.call(job), _LONGEST_SECONDS)
            except (TimeoutError, msgspec.DecodeError):
                verdict = _Refused(_FAILED, traceback.format_exc())
        if isinstance(verdict, Verified):
            return verdict
        assert verdict is not None
        if verdict.error:
            note("verifier_failed", logging.ERROR, error=verdict.error)
        raise Denied("not_allowed", verdict.why)

    @staticmethod
    def serve(setup: None, jobs: Iterator[Job], reply: Callable[[Verdict], None]) -> None:
        for job in jobs:
            try:
                reply(_check(job) if isinstance(job, Check) else _compose(job))
            except TriptychError as error:
                reply(_Refused(str(error)))
            except Exception:
                reply(_Refused(_FAILED, traceback.format_exc()))


def _check(job: Check) -> Verified:
    claimed, seeded = replays.decode(job.file), job.seeded
    run = claimed.run
    options = GAMES[run.game].modes[run.mode].resolve(run.options)
    if (run.game, run.mode, options, run.seed) != (GAME, seeded.mode, seeded.options, seeded.seed):
        raise BadReplay("it does not have the seed, mode and options that were handed out")
    if run.rules != seeded.rules:
        raise BadReplay(f"its seed was handed out for version {seeded.rules} of the rules")
    if run.steps > LONGEST_RUN_HOURS * HOUR:
        raise BadReplay(f"a run sent to a server is {LONGEST_RUN_HOURS} hours at most")
    if run.inputs.count(",") > _INPUTS_A_STEP * run.steps + _SPARE_INPUTS:
        raise BadReplay("it has more keys than hands can press")
    replay = Replay.of(replays.verify(claimed), datetime.now(UTC))
    if (standing := RunRecord.of("", replay).standing) is None:
        raise BadReplay("it was practice, or did not reach the end that its mode ranks")
    return Verified(replays.encode(replay), replay, standing)


def _compose(job: Compose) -> Verified:
    run = run_of(Setup.from_run(job.start), job.rounds)
    replay = Replay.of(GAMES[GAME].rerun(run), datetime.now(UTC))
    return Verified(replays.encode(replay), replay)
