"""The editor's routes for uploads, which are all the host's alone.

Nothing is kept between requests. The page sends its file each time, so any process can answer.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import APIRouter, Request, Response

from triptych.core.errors import BadValue, TriptychError
from triptych.online.server.host_secret import HOST_ONLY, HostServices
from triptych.online.server.responses import json_response
from triptych.online.server.routes import read_body
from triptych.online.server.services import Services
from triptych.store.drafts import draft_folder
from triptych.store.files import cause
from triptych.store.import_messages import Failed, Kept
from triptych.store.packs import Packs
from triptych.web.uploads import Picture, ReadQuiz, Uploads

router = APIRouter(prefix="/api/uploads", dependencies=[HOST_ONLY], include_in_schema=False)

LARGEST_UPLOAD = 50 << 20
_UPLOAD = "upload"


@router.post("/preview")
async def preview(request: Request, services: HostServices, choices: str = "{}") -> Response:
    """Say what a quiz file gives when it is read with these `Choices`."""
    async with _received(request, services) as file:
        return json_response(await _uploads(request).quizzes.do(ReadQuiz(file, choices.encode())))


@router.post("/keep")
async def keep(
    request: Request, services: HostServices, pack: str, new: bool, choices: str = "{}"
) -> Response:
    """Store a quiz file's questions as a new pack, or at the end of one that there is."""

    def store(folder: Path) -> Kept:
        questions = Packs(folder).questions(_UPLOAD)
        with services.library.editing() as editor:
            if new:
                return Kept(editor.packs.add(pack, questions).name, len(questions))
            editor.extend(pack, questions)
            return Kept(pack, len(questions))

    async with _received(request, services) as file:
        answer = await _uploads(request).quizzes.do(ReadQuiz(file, choices.encode(), _UPLOAD))
        if isinstance(answer, Failed):
            raise TriptychError(answer.reason)
        if not isinstance(answer, Kept):
            raise BadValue("the file can be read in several ways, so choose one first")
        return json_response(await asyncio.to_thread(store, file.parent))


@router.post("/picture")
async def picture(request: Request, services: HostServices) -> Response:
    """Make any picture into one that a question can hold."""
    async with _received(request, services) as file:
        return json_response(Picture(await _uploads(request).new_picture(file)))


def _uploads(request: Request) -> Uploads:
    uploads: Uploads = request.app.state.uploads
    return uploads


@asynccontextmanager
async def _received(request: Request, services: Services) -> AsyncIterator[Path]:
    """Put a request's body in a file, alone in a folder that lasts as long as the block."""
    body = await read_body(request, LARGEST_UPLOAD, "a file")
    try:
        with draft_folder(services.config.folder) as folder:
            await asyncio.to_thread((file := folder / _UPLOAD).write_bytes, body)
            yield file
    except OSError as error:
        raise TriptychError(f"the file cannot be received: {cause(error)}") from None
