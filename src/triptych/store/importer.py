"""Reading and storing a quiz file in a process of its own, so that the window never waits."""

from collections.abc import Callable, Iterator
from pathlib import Path

from triptych.runs.workers import Worker
from triptych.store.import_messages import Answer, Failed, Request


class Importer(Worker[tuple[Path, Path], Request, Answer]):
    """One file's import, which a `Previewer` does. Its set-up is the data folder and the file."""

    reply_on_death = Failed("the importer stopped unexpectedly; try again")

    def close(self, *, wait: bool = False) -> None:
        """Kill it without waiting: a process that holds a large file takes a few frames to die."""
        super().close(wait=wait)

    @staticmethod
    def serve(
        setup: tuple[Path, Path], requests: Iterator[Request], reply: Callable[[Answer], None]
    ) -> None:
        from triptych.store.previewing import Previewer

        previewer = Previewer(*setup)
        for request in requests:
            reply(previewer.answer(request))
