"""Parties across kills and backups, under the caps, and beside the arcade's rooms."""

import json
import sqlite3
import time
from contextlib import closing
from itertools import product

import pytest

from tests.support.browser import browsing
from tests.support.command import PATIENCE, output, posix_only, triptych
from tests.support.online import connected, in_a_loop, serving
from tests.support.online_duels import FREE, begin, move
from tests.support.party_sockets import QUIZ, add_quiz, party_site, site_of
from tests.support.workers import eventually
from triptych.core.errors import TriptychError
from triptych.online import wire
from triptych.online.server.already_serving import AlreadyServing
from triptych.online.server.running import serve_party
from triptych.online.terms import Terms
from triptych.store.sqlite_damage import row_checksum

HOUR_MS = 3_600_000


def answer_first_question(site):
    """Ann has answered it, and Ben has not. Returns them, and her option."""
    ann, ben = site.guest("Ann"), site.guest("Ben")
    site.host().start(questions=QUIZ, seconds=300)
    option = ann.open_question()["options"].index("Paris")
    ann.play("answer", question=1, option=option)
    ann.screen("question", lambda screen: screen["chosen"] == option)
    return ann, ben, option


def finish_first_question(site, ann, ben, option):
    ann, ben = site.page(ann.token), site.page(ben.token)
    assert ann.screen("question")["chosen"] == option
    assert ben.open_question()["options"][option] == "Paris"
    ben.play("answer", question=1, option=option)
    assert site.host().screen("reveal")["votes"][option] == 2


def put_back(home, hours):
    """Make all that a stopped server's parties did that much older."""
    with closing(sqlite3.connect(home / "server" / "server.db")) as db, db:
        for id, text in db.execute("SELECT rowid, entries FROM party_inputs").fetchall():
            text = json.dumps([[at - hours * HOUR_MS, *rest] for at, *rest in json.loads(text)])
            change = "UPDATE party_inputs SET entries = ?, checksum = ? WHERE rowid = ?"
            db.execute(change, (text, row_checksum([text]), id))
        for id, *row, text in db.execute("SELECT rowid, kind, info, state FROM rooms").fetchall():
            state = json.loads(text)
            text = json.dumps(state | {"opened_ms": state["opened_ms"] - hours * HOUR_MS})
            change = "UPDATE rooms SET state = ?, checksum = ? WHERE rowid = ?"
            db.execute(change, (text, row_checksum([*row, text]), id))


def test_a_party_goes_on_after_a_kill_and_from_a_backup(tmp_path):
    old, new, file = tmp_path / "old", tmp_path / "new", tmp_path / "backup.zip"
    add_quiz(old)
    with party_site(old) as first:
        answered = answer_first_question(first)
        output(triptych("backup", file, env={"TRIPTYCH_HOME": str(old)}))
        first.server.kill()
    output(triptych("restore", file, env={"TRIPTYCH_HOME": str(new)}))
    for home in (old, new):
        with party_site(home) as site:
            assert (site.code, site.secret) == (first.code, first.secret)
            finish_first_question(site, *answered)


def test_homework_outlasts_an_idle_party(tmp_path):
    add_quiz(tmp_path)
    with party_site(tmp_path) as first:
        homework, ann = first.code, first.guest("Ann")
        first.host().start("homework", QUIZ, closes_at_ms=int(time.time() * 1000) + 48 * HOUR_MS)
        ann.screen("homework")
        idle = first.new_party()
        first.guest("Ben")
    put_back(tmp_path, hours=24)
    with party_site(tmp_path) as site:
        assert site.code not in (homework, idle)
        assert site.page(ann.token, homework).screen("homework")["count"] == 3
        site.page(code=idle).next(lambda message: message["type"] in ("left", "refusal"))


@posix_only
@pytest.mark.long
def test_stopping_between_activities_ends_the_party(tmp_path):
    with party_site(tmp_path) as first:
        ann = first.guest("Ann")
        first.server.process.terminate()
        assert ann.next()["type"] == "left"
        assert first.server.process.wait(PATIENCE) == 0
    with party_site(tmp_path) as site:
        assert [party["code"] for party in site.request("GET", "/api/parties").json()] == [
            site.code
        ]
        assert site.code != first.code


@pytest.mark.long
def test_an_answer_is_not_shown_until_it_can_be_stored(tmp_path):
    add_quiz(tmp_path)
    with party_site(tmp_path) as site:
        _, ben, option = answer_first_question(site)
        with closing(sqlite3.connect(tmp_path / "server" / "server.db")) as other:
            other.execute("BEGIN EXCLUSIVE")
            ben.play("answer", question=1, option=option)
            assert ben.refusal()["cause"] == "busy"
            assert not any("reveal" in text for text in ben.heard)
        assert ben.screen("reveal")["chosen"] == option


@pytest.mark.long
def test_a_questions_time_does_not_run_out_while_the_database_fails(tmp_path):
    add_quiz(tmp_path)
    with party_site(tmp_path) as site:
        ann, ben = site.guest("Ann"), site.guest("Ben")
        site.host().start(questions=QUIZ, seconds=5)
        option = ann.open_question()["options"].index("Paris")
        with closing(sqlite3.connect(tmp_path / "server" / "server.db")) as other:
            other.execute("BEGIN EXCLUSIVE")
            ann.play("answer", question=1, option=option)
            assert ben.refusal()["cause"] == "busy"
            time.sleep(5)
        ann.screen("question", lambda screen: screen["chosen"] == option)
        ben.play("answer", question=1, option=option)
        assert ben.screen("reveal")["chosen"] == option


def copy_room(server, code, new_code, process, kind):
    """List a room again under another code, as that of a process that lives for an hour."""
    with closing(sqlite3.connect(server.home / "server" / "server.db")) as db, db:
        row = kind, *db.execute("SELECT info, state FROM rooms WHERE code = ?", [code]).fetchone()
        db.execute(
            "INSERT INTO rooms (code, process, listed, changed, kind, info, state, checksum) "
            "VALUES (?, ?, 0, 0, ?, ?, ?, ?)",
            (new_code, process, *row, row_checksum(row)),
        )
        db.execute(
            "INSERT OR IGNORE INTO processes VALUES (?, '', ?)", (process, time.time() + 3600)
        )


@in_a_loop
async def test_an_arcade_that_guesses_is_not_sent_to_a_party_elsewhere(tmp_path):
    with serving(tmp_path, caps={"codes_a_minute": 1}) as server, site_of(server) as site:
        other = server.address.url("/other")
        copy_room(server, site.new_party(), "BBBBB", other, "party")
        copy_room(server, site.code, "CCCCC", other, "any other kind")
        async with browsing(server, "Fox") as fox:
            codes = "ZZZZZ", "BBBBB", "CCCCC"
            wrong, party, room = [await fox.ask({"type": "join", "code": code}) for code in codes]
    assert (wrong["cause"], party, room) == ("no_room", wrong, {"type": "moved", "url": other})


@pytest.mark.long
def test_a_room_that_cannot_be_taken_up_is_logged_once(tmp_path):
    with serving(tmp_path) as server, site_of(server) as site:

        def logged():
            return [line["room"] for line in server.log() if line["event"] == "room_not_restored"]

        for code in "BBBBB", "CCCCC":  # the first is tried again while the second is found
            copy_room(server, site.new_party(), code, server.address.url(), "of the future")
            eventually(lambda wanted: wanted in logged(), code)
        assert logged() == ["BBBBB", "CCCCC"]


@pytest.mark.long
@in_a_loop
async def test_a_party_leaves_the_rooms_of_serve_as_they_were(tmp_path):
    with serving(tmp_path) as server:
        async with connected(server.address, tmp_path, "Fox", "Owl") as (x, o):
            await begin(x, o, FREE)
            await move(x, "pick:0.1", o)
            duel = x.place.room.code
            server.kill()

    def stored():
        with closing(sqlite3.connect(tmp_path / "server" / "server.db")) as db:
            queries = "rooms WHERE kind = 'duel'", "room_members", "players"
            return [db.execute(f"SELECT * FROM {query}").fetchall() for query in queries]

    before = stored()
    with party_site(tmp_path) as site:
        site.guest("Fox")
        assert site.page(code=duel).next()["cause"] == "no_room"
    assert stored() == before
    assert all(before)


def test_a_second_command_is_given_the_party_of_the_server_that_runs(tmp_path):
    with party_site(tmp_path) as site:
        port = site.server.address.port
        with pytest.raises(AlreadyServing) as caught:
            serve_party(tmp_path, "127.0.0.1", port, pytest.fail)
        found = caught.value
        assert (found.address.port, found.code, found.secret) == (port, site.code, site.secret)
        with pytest.raises(TriptychError, match="only this computer can reach"):
            serve_party(tmp_path, "0.0.0.0", port, pytest.fail)


@in_a_loop
async def test_an_arcade_is_told_of_no_party_and_cannot_enter_one(server, names):
    with site_of(server) as site:
        site.new_party()
        site.guest(names[0])  # which leaves that name free on the server
        async with connected(server.address, server.home, names[0]) as (fox,):
            overview = await fox.ask(wire.Look(), wire.Overview)
            assert site.code not in [room.code for room in overview.rooms + overview.mine]
            assert set(overview.ratings) == {"battle", "duel"}
            assert "browser" in (await fox.ask(wire.Join(site.code), wire.Refusal)).text
            assert "mode" in (await fox.ask(wire.Create(Terms("party")), wire.Refusal)).text


def test_caps_on_codes_and_connections_spare_the_class(tmp_path):
    caps = {"codes_a_minute": 3, "browsers_an_address": 6, "connections_an_address": 1}
    with serving(tmp_path, caps=caps) as server, site_of(server) as site:
        site.new_party()
        site.host().view()
        causes = []
        for letters in product("BC", "DF", "GH"):
            guess = site.page(code="ZZ" + "".join(letters))
            causes.append(guess.next()["cause"])
            guess.socket.close()
        assert causes[:4] == ["no_room"] * 3 + ["busy"]
        for number in range(5):
            site.guest(f"Pupil {number}")
        assert json.loads(site.socket().recv(PATIENCE))["cause"] == "full"
