"""The worker behind the window's staked matches. Only its process loads solders.

The embedded chain runs in it, so the chain's clock moves only while one of those screens is open.
"""

from collections.abc import Callable, Iterator
from pathlib import Path

from triptych.chain.messages import StakesReply, StakesRequest
from triptych.runs.workers import Restarts, Worker

StakesSetup = tuple[Path, str, str]  # the data folder, the cluster's URL and the program's address


class StakesWorker(Worker[StakesSetup, StakesRequest, StakesReply]):
    """Runs a `StakesService`, which may be killed at any moment. A death reads as being offline."""

    restarts = Restarts(3, seconds=6)
    reply_on_death = StakesReply(refusal="the chain's process has stopped", offline=True)

    @staticmethod
    def serve(
        setup: StakesSetup, requests: Iterator[StakesRequest], reply: Callable[[StakesReply], None]
    ) -> None:
        from triptych.chain.stakes_service import StakesService

        service = StakesService(*setup)
        for request in requests:
            reply(service.answer(request))
