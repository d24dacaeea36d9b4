"""The window's end of the line to the teller's process. Nothing here waits."""

from collections import deque

import msgspec

from triptych.chain.messages import StakesReply, StakesRequest
from triptych.core.ticks import SECOND
from triptych.runs.worker import Worker
from triptych.store import preferences
from triptych.ui.context import Context

_REPLIES = msgspec.json.Decoder(StakesReply)
_RESTART_AFTER = 2 * SECOND


class StakesConnection:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._worker: Worker | None = None
        self._waiting: deque[StakesRequest] = deque()
        self._asked: StakesRequest | None = None
        self.quiet = 0  # ticks since the last reply
        self._rest = 0

    @property
    def idle(self) -> bool:
        return self._asked is None and not self._waiting

    def send(self, request: StakesRequest) -> None:
        self._waiting.append(request)
        self._ask()

    def poll(self) -> tuple[StakesRequest, StakesReply] | None:
        """Call once a tick. A process that dies is told of as being offline, and started again."""
        self.quiet, self._rest = self.quiet + 1, max(self._rest - 1, 0)
        self._ask()
        if self._asked is None or self._worker is None:
            return None
        if answer := self._worker.answer():
            reply = _REPLIES.decode(answer)
        elif self._worker.failed:
            reply = StakesReply(refusal="the chain's process has stopped", offline=True)
            self._worker.close()
            self._worker, self._rest = None, _RESTART_AFTER
        else:
            return None
        asked, self._asked, self.quiet = self._asked, None, 0
        if reply.news:  # as one notice, since each replaces the last
            self._ctx.notices.show(" ".join(reply.news))
        self._ask()
        return asked, reply

    def close(self) -> None:
        """The teller is made to be killed at any moment."""
        if self._worker:
            self._worker.close()
        self._worker = self._asked = None
        self._waiting.clear()

    def _start(self) -> Worker:
        settings = self._ctx.settings
        where = (str(settings[option]) for option in (preferences.RPC_URL, preferences.PROGRAM))
        return Worker("triptych.chain.stakes_worker", str(self._ctx.home), *where)

    def _ask(self) -> None:
        if self._asked is None and self._waiting and not self._rest:
            self._worker = self._worker or self._start()
            self._asked = self._waiting.popleft()
            self._worker.ask(msgspec.json.encode(self._asked))
