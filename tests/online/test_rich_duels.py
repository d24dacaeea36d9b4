"""Pictures, times, explanations and the junior level online, for new clients and old."""

import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from tests.online.test_restart import back
from tests.online.test_rules_versions import LOOK, old_client
from tests.support.online import connected, in_a_loop, serving
from tests.support.online_duels import (
    CLUB,
    FREE,
    answer,
    begin,
    configured,
    ending,
    move,
    shown,
    turn,
)
from tests.support.pictures import with_largest_pictures
from triptych.duel.setup import questions_in
from triptych.online import wire
from triptych.online.server.older_clients import playable_under
from triptych.online.terms import Terms
from triptych.runs import replay as replays

PICTURED = [
    replace(question, picture=other.picture, seconds=90, explanation="The first is right.")
    for question, other in zip(CLUB[:8], with_largest_pictures(8), strict=True)
]
JUNIOR = replace(CLUB[10], junior=True)
CODE = replace(CLUB[11], text="What?\n    this", junior=True)


def stored_pictures(server):
    with closing(sqlite3.connect(server.home / "server" / "server.db")) as db:
        (longest,) = db.execute("SELECT max(length(state)) FROM rooms").fetchone()
        assert (longest or 0) < 10_000
        return db.execute("SELECT count(*) FROM kept WHERE kind = 'StoredPicture'").fetchone()[0]


@in_a_loop
async def test_a_duel_sends_one_picture_at_a_time_and_its_replay_has_them_all(
    server, tmp_path, names
):
    async with (
        configured(server, PICTURED),
        connected(server.address, tmp_path, *names[:2]) as (x, o),
    ):
        await begin(x, o)
        await move(x, "pick:0.0", o)
        assert (x.view.answer_seconds, "explanation" in shown(o.view)) == (90, False)
        await answer(x, o, right=False)
        assert shown(o.view)["explanation"] == "The first is right."
        for player, other in [(o, x), (x, o)] * 3:
            await turn(player, (0, 0), other, right=False)
        x.send(wire.DuelMove("resign:X", 0))
        replay = await ending(x, o)

    pictures = {question.text: question.picture for question in PICTURED}
    asked = replays.verify(replay).asked
    assert [question.picture for question in asked] == [pictures[each.text] for each in asked]
    sent = [news for news in o.heard if isinstance(news, wire.DuelState) and not news.view.replay]
    assert max(len(wire.encode(state)) for state in sent) < 72_000
    assert (len(asked), sent[-1].replay_id) == (7, o.view.game)


@pytest.mark.long
@in_a_loop
async def test_pictures_outlive_a_restart_and_leave_the_database_with_their_match(tmp_path):
    with serving(tmp_path / "server") as first:
        async with connected(first.address, tmp_path, "Fox", "Owl") as (x, o):
            async with configured(first, PICTURED):
                await begin(x, o)
                await turn(x, (0, 0), o)
                await move(o, "pick:1.1", x)
            before = questions_in(o.view.run)[-1]
            assert stored_pictures(first) == 2
            first.kill()
            with serving(tmp_path / "server", port=first.address.port) as second:
                await back(x, o)
                assert (questions_in(o.view.run)[-1], o.view.answer_seconds) == (before, 90)
                x.send(wire.DuelMove("resign:X", 0))
                assert all(each.picture for each in questions_in((await ending(x, o)).run))
                await x.ask(wire.Ready(x.place.room.terms), wire.InRoom)
                assert stored_pictures(second) == 0


@in_a_loop
async def test_an_old_client_is_dealt_only_what_it_can_show_even_at_the_junior_level(
    server, tmp_path, names
):
    pack = [*(replace(each, junior=True) for each in PICTURED), CODE, JUNIOR, *CLUB[20:]]
    async with (
        configured(server, pack),
        connected(server.address, tmp_path, names[0]) as (x,),
        old_client(server, names[1]) as old,
    ):
        terms = Terms("classic", {"difficulty": "junior"})
        code = (await x.ask(wire.Create(terms), wire.InRoom)).room.code
        room = (await old.ask({"type": "join", "code": code}))["room"]
        await old.ask({"type": "ready", "terms": room["terms"]}, "duel_state")
        await x.next(wire.DuelState)
        await move(x, "pick:0.0")
        await move(x, "resign:X")

    run = x.view.run
    assert (run.rules, run.options["difficulty"], run.setup["lone"]) == (1, "easy", True)
    assert shown(x.view)["text"] == JUNIOR.text


@in_a_loop
async def test_an_old_client_is_told_to_update_if_every_question_has_a_picture(
    server, tmp_path, names
):
    async with (
        configured(server, PICTURED),
        connected(server.address, tmp_path, names[0]) as (x,),
        old_client(server, names[1]) as old,
    ):
        code = (await x.ask(wire.Create(replace(FREE, listed=True)), wire.InRoom)).room.code
        for request in (
            {"type": "join", "code": code},
            {"type": "create", "terms": {"mode": "classic"}},
            {"type": "quick", "mode": "classic"},
        ):
            refusal = await old.ask(request)
            assert (refusal["cause"], refusal["fatal"]) == ("version", False)
        assert code in [room["code"] for room in (await old.ask(LOOK))["rooms"]]
        await x.ask(wire.Leave(for_good=True), wire.Left)


@in_a_loop
async def test_an_old_spectator_does_not_hold_two_new_players_to_old_rules(server, tmp_path, names):
    async with (
        connected(server.address, tmp_path, *names[:2]) as (x, o),
        old_client(server, names[2]) as old,
    ):
        room = (await x.ask(wire.Create(FREE), wire.InRoom)).room
        watch = {"type": "join", "code": room.code, "watch": True}
        await old.ask(watch, "in_room")
        await o.ask(wire.Join(room.code), wire.InRoom)

        assert (await o.ask(wire.Ready(room.terms), wire.DuelState)).view.run.rules == 2
        assert (await old.next("left", "duel_state"))["why"].startswith("update Triptych")
        assert (await old.ask(watch))["cause"] == "version"
        await move(o, "resign:O")


def test_the_first_rules_leave_out_questions_that_need_longer_unless_most_do():
    slow = [replace(question, seconds=60) for question in CLUB[:3]]

    assert playable_under(1, [*slow, *CLUB[3:]]) == CLUB[3:]
    assert playable_under(1, [*slow, CLUB[3]]) == [*slow, CLUB[3]]
    assert playable_under(2, [*slow, *CLUB[3:]]) == [*slow, *CLUB[3:]]
