"""The worker that films a replay for the viewer. Only its process loads numpy and Pillow."""

from collections.abc import Callable, Iterator
from pathlib import Path

from triptych.core.errors import TriptychError
from triptych.core.text import printable
from triptych.runs.replay import Replay
from triptych.runs.workers import Worker
from triptych.store.files import cause, write_atomically

Clip = tuple[Path, int, int]  # the file to write, and the first and last steps to show
Progress = int | str  # the percentage done; and at the end what went wrong, or "" if nothing did


class GifWorker(Worker[Replay, Clip, Progress]):
    """Makes GIFs of one replay, and reports its progress as it goes."""

    niceness, reply_on_death = 0, "the process that makes it has stopped"

    @staticmethod
    def serve(replay: Replay, clips: Iterator[Clip], report: Callable[[Progress], None]) -> None:
        from triptych.ui.export.filming import film

        for file, first, last in clips:
            try:
                file.parent.mkdir(parents=True, exist_ok=True)
                pieces = film(replay, first, last, progress=lambda done: report(int(100 * done)))
                write_atomically(file, b"".join(pieces))
                report("")
            except TriptychError as error:
                report(printable(str(error)))
            except OSError as error:
                report(f"the GIF could not be written: {printable(cause(error))}")
