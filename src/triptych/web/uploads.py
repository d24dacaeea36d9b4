"""Reading uploaded quiz files and pictures, in processes of their own."""

import asyncio
from collections.abc import Callable, Iterator
from pathlib import Path

from cachetools import LRUCache
from msgspec import Struct

from triptych.core.errors import TriptychError
from triptych.runs.workers import Restarts, Worker
from triptych.store import import_messages as messages

_LONGEST_SECONDS = 120
_IDLE_SECONDS = 60
_PICTURES_REMEMBERED = 100


class ReadQuiz(Struct, tag=True):
    """A job: preview a quiz file, or else store it as the pack `keep` in the file's own folder."""

    file: Path
    choices: bytes
    keep: str = ""


class FitPicture(Struct, tag=True):
    """A job: write an uploaded `file` again as a picture, or else check a `webp` that is one."""

    file: Path | None = None
    webp: bytes = b""


class Picture(Struct, tag=True):
    """A picture that a question can hold."""

    webp: bytes


Job = ReadQuiz | FitPicture
Reply = messages.Answer | Picture


class UploadReader(Worker[None, Job, Reply]):
    """Does one job at a time. Its process ends when it has been idle for a minute."""

    niceness, restarts = 10, Restarts(10, seconds=10)
    reply_on_death = messages.Failed("the file could not be read, as the importer stopped")

    def __init__(self) -> None:
        super().__init__(None)
        self._turn = asyncio.Lock()
        self._idle: asyncio.TimerHandle | None = None

    async def do(self, job: Job) -> Reply:
        async with self._turn:
            if self._idle:
                self._idle.cancel()
            try:
                reply = await asyncio.wait_for(self.call(job), _LONGEST_SECONDS)
            except TimeoutError:
                reply = messages.Failed(f"the file was not read in {_LONGEST_SECONDS} seconds")
            loop = asyncio.get_running_loop()
            self._idle = loop.call_later(_IDLE_SECONDS, lambda: self.close(wait=False))
        assert reply is not None
        return reply

    @staticmethod
    def serve(setup: None, jobs: Iterator[Job], reply: Callable[[Reply], None]) -> None:
        for job in jobs:
            reply(_read_quiz(job) if isinstance(job, ReadQuiz) else _fit(job))


class Uploads:
    """A server's readers. There are two, so that no save waits behind a long import."""

    def __init__(self) -> None:
        self.quizzes, self._pictures = UploadReader(), UploadReader()
        self._checked = LRUCache[bytes, bytes](_PICTURES_REMEMBERED)

    async def new_picture(self, file: Path) -> bytes:
        """Decode a picture and write it again, small enough for a pack. Raises TriptychError."""
        webp = await self._picture(FitPicture(file))
        self._checked[webp] = webp
        return webp

    async def checked_picture(self, webp: bytes) -> bytes:
        """Make sure of the picture that a saved question comes with. Raises TriptychError."""
        if webp not in self._checked:
            self._checked[webp] = await self._picture(FitPicture(webp=webp))
        return self._checked[webp]

    async def _picture(self, job: FitPicture) -> bytes:
        reply = await self._pictures.do(job)
        if isinstance(reply, messages.Failed):
            raise TriptychError(reply.reason)
        assert isinstance(reply, Picture)
        return reply.webp


def _read_quiz(job: ReadQuiz) -> messages.Answer:
    from triptych.store.previewing import Previewer

    previewer = Previewer(job.file.parent, job.file, uploaded=True)
    answer = previewer.answer(messages.Read(job.choices))
    if job.keep and isinstance(answer, messages.Preview):
        return previewer.answer(messages.Keep(job.keep, replace=False))
    return answer


def _fit(job: FitPicture) -> Picture | messages.Failed:
    from triptych.trivia.readers.pictures.fitting import fit, rewritten
    from triptych.trivia.readers.reading import Unusable

    try:
        return Picture(rewritten(job.file.read_bytes()) if job.file else fit(job.webp).webp)
    except Unusable as error:
        return messages.Failed(str(error).replace("its picture", "that picture"))
