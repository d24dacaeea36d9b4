"""`python -m tests.support.sentinel_saving HOMES` kills a save after each of its disk calls."""

import itertools
import os
import sys
from pathlib import Path

from tests.store.players import _killer, _was_killed
from triptych.sentinel import new_campaign
from triptych.store.campaigns import Campaigns


def kill_saves(homes):
    """In each home the campaign of seed 1 is being replaced by that of seed 2."""
    for calls in itertools.count():
        home = homes / str(calls)
        campaigns = Campaigns(home, lambda message: None)
        first = campaigns if homes.name == "own" else Campaigns(home, print)
        first.save(0, new_campaign(1))
        if not (pid := os.fork()):
            sys.setprofile(_killer(calls))
            campaigns.save(0, new_campaign(2))
            os._exit(0)
        if not _was_killed(pid):
            return


if __name__ == "__main__":
    kill_saves(Path(sys.argv[1]))
