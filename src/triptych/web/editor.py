"""The editor's routes for packs and their questions, which are all the host's alone."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated

import msgspec
from fastapi import APIRouter, Query, Request, Response
from msgspec.structs import replace

from triptych.core.errors import MALFORMED, BadValue
from triptych.online.server.host_secret import HOST_ONLY, HostServices
from triptych.online.server.responses import json_response
from triptych.online.server.routes import read_body
from triptych.online.server.services import Services
from triptych.online.wire import Denied
from triptych.store.pack_editor import PackEditor
from triptych.store.pack_edits import Edit, Outcome, Put
from triptych.store.pack_file import PackEntry
from triptych.store.packs import NoSuchPack
from triptych.web.importing import LARGEST_UPLOAD

router = APIRouter(prefix="/api/packs", dependencies=[HOST_ONLY], include_in_schema=False)

PAGE_LENGTH = 50
_LARGEST_SAVE = 8 << 20
_Edits = Annotated[list[Edit], msgspec.Meta(max_length=PAGE_LENGTH)]


class ListedPack(msgspec.Struct, frozen=True):
    """A pack in the list of them."""

    name: str
    count: int
    drafts: int
    categories: list[str]
    trouble: str


class PackList(msgspec.Struct, frozen=True):
    """Every pack, and the most bytes that an upload may have."""

    packs: list[ListedPack]
    largest_upload: int


class Totals(msgspec.Struct, frozen=True):
    """How many entries a pack has, and how many of those are drafts."""

    entries: int
    drafts: int


class QuestionPage(msgspec.Struct, frozen=True):
    """One page of the entries that a search has found, each with its index in the pack."""

    name: str
    totals: Totals
    found: int
    start: int  # among those found
    page_length: int
    rows: list[tuple[int, PackEntry]]


class Saved(msgspec.Struct, frozen=True):
    """What came of each edit of a save."""

    outcomes: list[Outcome]
    totals: Totals


@router.get("")
def list_packs(services: HostServices) -> Response:
    listed = [
        ListedPack(
            pack.name, pack.count, pack.drafts,
            sorted({category for category, _ in pack.counts if category}), pack.trouble,
        )
        for pack in services.library.all()
    ]  # fmt: skip
    return json_response(PackList(listed, LARGEST_UPLOAD))


@router.post("")
def create_pack(services: HostServices, pack: str) -> Response:
    """Make an empty pack, numbering its name if that is taken, and send the name."""
    with _editing(services) as editor:
        return json_response(editor.packs.create(editor.packs.free_name(pack)))


@router.delete("", status_code=204)
def delete_pack(services: HostServices, pack: str) -> None:
    with _editing(services) as editor:
        editor.packs.remove(pack)


@router.post("/rename")
def rename_pack(services: HostServices, pack: str, to: str) -> Response:
    return json_response(services.library.rename(pack, to))


@router.get("/export")
def export_pack(services: HostServices, pack: str) -> Response:
    """Send what `triptych packs export` prints."""
    from triptych.trivia.readers import export_records

    return json_response(export_records(services.library.questions(pack)))


@router.get("/questions")
def list_questions(
    services: HostServices,
    pack: str,
    start: Annotated[int, Query(ge=0)] = 0,
    search: str = "",
    drafts: bool = False,
) -> Response:
    """Send the page that has the `start`th of the entries with every word of `search`."""
    with _editing(services) as editor:
        name, entries, _ = editor.contents(pack)
    rows = [(index, entry) for index, entry in enumerate(entries) if entry.problem or not drafts]
    for word in search.casefold().split():
        rows = [row for row in rows if word in row[1].question.all_text.casefold()]
    start = max(0, min(start, len(rows) - 1)) // PAGE_LENGTH * PAGE_LENGTH
    shown = rows[start : start + PAGE_LENGTH]
    return json_response(QuestionPage(name, _totals(entries), len(rows), start, PAGE_LENGTH, shown))


@router.post("/questions")
async def save_edits(request: Request, services: HostServices, pack: str) -> Response:
    """Make a list of edits. They are on the disk before the reply is sent."""

    def save(edits: list[Edit]) -> Saved:
        with _editing(services) as editor:
            outcomes = editor.edit(pack, edits)
            return Saved(outcomes, _totals(editor.contents(pack).entries))

    try:
        edits = msgspec.json.decode(await read_body(request, _LARGEST_SAVE, "a save"), type=_Edits)
    except MALFORMED:
        raise BadValue("those are not edits that a pack can take") from None
    for number, edit in enumerate(edits):
        if isinstance(edit, Put) and edit.question.picture:
            webp = await request.app.state.uploads.checked_picture(edit.question.picture)
            edits[number] = replace(edit, question=replace(edit.question, picture=webp))
    return json_response(await asyncio.to_thread(save, edits))


@contextmanager
def _editing(services: Services) -> Iterator[PackEditor]:
    try:
        with services.library.editing() as editor:
            yield editor
    except NoSuchPack:
        raise Denied("no_room", "there is no such pack; it may be renamed or deleted") from None


def _totals(entries: Sequence[PackEntry]) -> Totals:
    return Totals(len(entries), sum(1 for entry in entries if entry.problem))
