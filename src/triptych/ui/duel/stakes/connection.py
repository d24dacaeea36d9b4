"""The window's end of the stakes worker. Nothing here waits."""

from triptych.chain.messages import StakesReply, StakesRequest
from triptych.chain.stakes_worker import StakesWorker
from triptych.store import preferences
from triptych.ui.context import Context


class StakesConnection:
    """A screen's line to the stakes worker, which shows the worker's news as notices."""

    def __init__(self, ctx: Context) -> None:
        url, program = (str(ctx.settings[o]) for o in (preferences.RPC_URL, preferences.PROGRAM))
        self._ctx, self._worker = ctx, StakesWorker((ctx.home, url, program))
        self.send, self.close = self._worker.ask, self._worker.close
        self.quiet = 0  # ticks since the last reply

    @property
    def idle(self) -> bool:
        return not self._worker.busy

    def poll(self) -> tuple[StakesRequest, StakesReply] | None:
        """Take the oldest request with its reply, if that has come. Call it once a tick."""
        answered = self._worker.answer()
        self.quiet = 0 if answered else self.quiet + 1
        if answered and (news := answered[1].news):  # as one notice, since each replaces the last
            self._ctx.notices.show(" ".join(news))
        return answered
