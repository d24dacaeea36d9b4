"""Running replays again, in a process of its own, so that no room waits for it."""

import asyncio
import logging
from contextlib import suppress
from datetime import UTC, datetime

import msgspec

from triptych.core.errors import BadReplay, TriptychError
from triptych.core.record import Run
from triptych.core.ticks import HOUR
from triptych.online.battle.round import Round, run_of
from triptych.online.server.logs import log_to, note_failure
from triptych.online.wire import LONGEST_RUN_HOURS, Denied, Seeded
from triptych.runs import replay as replays
from triptych.runs.children import command_for
from triptych.runs.registry import GAMES
from triptych.runs.replay import Replay
from triptych.runs.worker import serve
from triptych.stack.setup import GAME, Setup
from triptych.store.records import RunRecord

_FAILED = "the server could not run the replay"
_LONGEST_SECONDS = 120
_INPUTS_A_STEP, _SPARE_INPUTS = 4, 256  # or a small file could unpack to minutes of work
_LONGEST_LINE = 64 * 1024 * 1024


class Check(msgspec.Struct, tag=True):
    """A submitted run."""

    seeded: Seeded
    file: bytes


class Compose(msgspec.Struct, tag=True):
    """A battle that the server has refereed."""

    start: Run
    rounds: list[Round]


class Verified(msgspec.Struct, tag=True):
    """All of it is what the server computed."""

    file: bytes
    replay: Replay
    standing: int = 0


class _Refused(msgspec.Struct, tag=True):
    why: str


class Verifier:
    """One job at a time. The process is started when it is needed, and again if it dies."""

    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None
        self._turn = asyncio.Lock()

    async def verify(self, job: Check | Compose) -> Verified:
        """Raises Denied."""
        async with self._turn:
            try:
                line = await asyncio.wait_for(self._ask(job), _LONGEST_SECONDS)
                answer: Verified | _Refused = msgspec.json.decode(line, type=Verified | _Refused)
            except (OSError, TimeoutError, ValueError, msgspec.DecodeError):
                note_failure("verifier_failed")
                await self.close()
                raise Denied("not_allowed", _FAILED) from None
            except asyncio.CancelledError:  # its answer must not be taken for the next job's
                await self.close()
                raise
        if isinstance(answer, _Refused):
            raise Denied("not_allowed", answer.why)
        return answer

    async def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def _ask(self, job: Check | Compose) -> bytes:
        if self._process is None or self._process.returncode is not None:
            pipe = asyncio.subprocess.PIPE
            self._process = await asyncio.create_subprocess_exec(
                *command_for(__spec__.name), stdin=pipe, stdout=pipe, limit=_LONGEST_LINE
            )
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        self._process.stdin.write(msgspec.json.encode(job) + b"\n")
        await self._process.stdin.drain()
        return await self._process.stdout.readline()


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


def _answer(line: bytes) -> bytes:
    job: Check | Compose = msgspec.json.decode(line, type=Check | Compose)
    try:
        if isinstance(job, Check):
            return msgspec.json.encode(_check(job))
        run = run_of(Setup.from_run(job.start), job.rounds)
        replay = Replay.of(GAMES[GAME].rerun(run), datetime.now(UTC))
        return msgspec.json.encode(Verified(replays.encode(replay), replay))
    except TriptychError as error:
        return msgspec.json.encode(_Refused(str(error)))
    except Exception:
        note_failure("verifier_failed")
        return msgspec.json.encode(_Refused(_FAILED))


if __name__ == "__main__":
    log_to(logging.StreamHandler())  # its standard error is the server's log
    with suppress(KeyboardInterrupt):  # which a terminal sends to the server's children too
        serve(_answer, niceness=19)
