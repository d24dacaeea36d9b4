"""The routes of the results page, which are all the host's alone."""

import msgspec
from fastapi import APIRouter, Response

from triptych.core.errors import TriptychError, look_up
from triptych.online.server.host_secret import HOST_ONLY, HostServices
from triptych.online.server.responses import json_response
from triptych.results.exports import EXPORTS
from triptych.results.missed import missed_questions, save_pack
from triptych.results.report import Report, report_of, summary_of

router = APIRouter(prefix="/api/results", dependencies=[HOST_ONLY])

_FILE = "application/octet-stream"


class PicturedReport(msgspec.Struct, frozen=True):
    """A report, with its questions' pictures as WebP files by name."""

    report: Report
    pictures: dict[str, bytes]


class MissedPack(msgspec.Struct, frozen=True):
    """The pack that has been made of a result's most missed questions."""

    name: str
    count: int


@router.get("")
def list_results(services: HostServices) -> Response:
    """List the results, newest first."""
    return json_response([summary_of(result) for result in services.party_results.newest_first()])


@router.get("/{id}")
def show_result(id: str, services: HostServices) -> Response:
    result = services.party_results.find(id)
    return json_response(PicturedReport(report_of(result), services.party_results.pictures(result)))


@router.delete("/{id}", status_code=204)
def delete_result(id: str, services: HostServices) -> None:
    services.party_results.remove(id, server_running=True)


@router.get("/{id}/export.{suffix}")
def export_result(id: str, suffix: str, services: HostServices) -> Response:
    """Send the result as `xlsx` or `csv`."""
    encode = look_up("kind of file", f".{suffix}", EXPORTS)
    return Response(encode(report_of(services.party_results.find(id))), media_type=_FILE)


@router.get("/{id}/duels/{number:int}")
def duel_replay(id: str, number: int, services: HostServices) -> Response:
    """Send the replay file of one of the result's duels, counting from 1."""
    return Response(services.party_results.replay(id, number), media_type=_FILE)


@router.post("/{id}/missed-pack")
def make_missed_pack(id: str, services: HostServices) -> Response:
    """Make a pack of the questions that the room missed most."""
    result = services.party_results.find(id)
    if not (questions := missed_questions(result, services.party_results.pictures(result))):
        raise TriptychError("nobody missed a question, so there is nothing to ask again")
    with services.library.editing() as editor:
        name = save_pack(editor.packs, result.title, questions)
    return json_response(MissedPack(name, len(questions)))
