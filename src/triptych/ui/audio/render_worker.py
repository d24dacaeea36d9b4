"""The worker that renders sounds. Its process loads numpy, and not pygame."""

import os
import sys
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from triptych.runs.workers import Restarts, Worker
from triptych.ui.audio.cache import SoundCache


class RenderWorker(Worker[None, Path, None]):
    """Writes the sounds that one cache folder lacks, and then ends, to give its memory back."""

    niceness = 10
    restarts = Restarts(2)  # a cache that cannot be repaired must not start processes for ever

    @staticmethod
    def serve(setup: None, folders: Iterator[Path], reply: Callable[[None], None]) -> None:
        os.environ["OPENBLAS_NUM_THREADS"] = "1"  # or numpy starts a thread on every core
        from triptych.ui.audio.render import render_missing

        try:
            for folder in islice(folders, 1):
                render_missing(SoundCache(folder))
        except OSError as error:
            sys.exit(f"cannot store the sounds: {error}")
