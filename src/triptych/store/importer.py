"""Reading and storing a quiz file in a process of its own, so that the window never waits."""

import sys
import threading
from pathlib import Path

import msgspec

from triptych.runs.worker import Worker, serve
from triptych.store.import_messages import Answer, Failed, Request

_ANSWERS: msgspec.json.Decoder[Answer] = msgspec.json.Decoder(Answer)


class Importer:
    """One file's import. Ask one thing at a time."""

    def __init__(self, home: Path, file: Path) -> None:
        self._worker = Worker(__name__, str(home), str(file))

    def ask(self, request: Request) -> None:
        self._worker.ask(msgspec.json.encode(request))

    def answer(self) -> Answer | None:
        died = self._worker.failed  # looked at first, so that its last words are not missed
        if line := self._worker.answer():
            return _ANSWERS.decode(line)
        return Failed("the importer stopped unexpectedly; try again") if died else None

    def close(self) -> None:
        """A process that holds a large file takes a few frames to die."""
        threading.Thread(target=self._worker.close).start()


if __name__ == "__main__":
    from triptych.store.previewing import Previewer

    previewer = Previewer(Path(sys.argv[1]), Path(sys.argv[2]))
    requests: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)
    serve(lambda line: msgspec.json.encode(previewer.answer(requests.decode(line))))
