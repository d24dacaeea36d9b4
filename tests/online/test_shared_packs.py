"""The packs of several processes that share one PostgreSQL."""

import shutil
from contextlib import ExitStack, closing

import pytest

from tests.online.test_party_in_processes import wait_until
from tests.support.command import output, triptych
from tests.support.online import serving
from tests.support.party_sockets import Site, site_of
from triptych.online.server.questions import PackLibrary
from triptych.online.server.storage.database import Database
from triptych.store.packs import Packs
from triptych.trivia.question import Question

pytestmark = pytest.mark.long


def put(site, id, text, version, seen=None):
    question = {"text": text, "options": ["Yes", "No"], "right": 0}
    edit = {"type": "put", "id": id, "version": version, "seen": seen, "at": None}
    reply = site.request(
        "POST", "/api/packs/questions?pack=Mine", json=[edit | {"question": question}]
    )
    return reply.json()["outcomes"][0]["result"]


def offered(site):
    packs = site.request("GET", "/api/question-choices").json()["packs"]
    return {pack["name"]: pack["count"] for pack in packs[1:]}


def test_two_processes_have_what_either_imports_edits_or_removes(new_database, tmp_path):
    flags = "--no-stakes", "--database", new_database("postgres")
    with ExitStack() as stack:
        a, b = (stack.enter_context(serving(tmp_path / name, *flags)) for name in "ab")
        first = stack.enter_context(site_of(a))
        second = Site(b, first.secret, stack)
        (file := tmp_path / "Sky.txt").write_text("Its colour?\nA. Blue\nB. Red\nANSWER: A\n")
        output(triptych("packs", "import", file, env={"TRIPTYCH_HOME": str(a.home)}))
        wait_until(lambda: offered(second) == {"Sky": 1})

        first.request("POST", "/api/packs?pack=Mine")
        assert put(second, "x", "One?", ["b", 1]) == put(first, "y", "Two?", ["a", 1]) == "saved"
        assert put(first, "x", "First?", ["a", 2], ["b", 1]) == "saved"
        assert put(second, "x", "Overwritten?", ["b", 2], ["b", 1]) == "conflict"
        assert [each.text for each in Packs(b.home).questions("Mine")] == ["First?", "Two?"]
        second.new_party()
        second.host().start(questions={"packs": ["Mine"], "shuffle": False})
        assert second.guest("Wren").open_question()["text"] == "First?"

        second.request("POST", "/api/packs/rename?pack=Mine&to=Ours")
        assert offered(first) == {"Ours": 2, "Sky": 1}
        Packs(b.home).remove("Sky")
        wait_until(lambda: offered(first) == {"Ours": 2})
        assert [line for each in (a, b) for line in each.log() if line["level"] == "error"] == []


def test_no_pack_is_lost_to_a_clash_of_names_a_lost_folder_or_a_damaged_file(
    new_database, tmp_path
):
    def held(library):
        return {each.name: library.questions(each.name)[0].text for each in library.all()[1:]}

    for name in "ab":
        Packs(tmp_path / name).add("Art", [Question(name, ("Yes", "No"), 0)])
        Packs(tmp_path / name).add("Same", [Question("same", ("Yes", "No"), 0)])
    with closing(Database(new_database("postgres"), tmp_path / "unused")) as database:
        a, b = (PackLibrary(tmp_path / name, database) for name in "ab")
        a.share()
        every = {"Art": "a", "Art 2": "b", "Same": "same"}
        assert held(b) == held(a) == every

        shutil.rmtree(tmp_path / "b" / "packs")
        assert held(b) == held(a) == every

        Packs(tmp_path / "b").file("Art").write_bytes(b"damaged")
        b.share()
        assert held(a) == every
