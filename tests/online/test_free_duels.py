"""Duels with no stake: the five modes, what is kept secret, and who may move."""

import pytest

from tests.support.online import connected, in_a_loop
from tests.support.online_duels import (
    CLUB,
    FREE,
    STAKED,
    answer,
    begin,
    configured,
    ending,
    key_to,
    move,
    overview,
    refused,
    shown,
    take_turns,
    turn,
)
from triptych.online import wire
from triptych.online.client.messages import Fetch, Fetched
from triptych.online.terms import Terms
from triptych.runs import replay as replays


async def top_row(x, o):
    await take_turns(x, o, (0, 0), (1, 0), (0, 1), (1, 1), (0, 2))
    return "XXX", "OO.", "..."


async def shifted_row(x, o):
    await turn(x, (0, 0), o)
    await turn(o, (2, 2), x, right=False)
    await turn(x, (0, 1), o)
    slot = int(x.view.moves[-1].partition("@")[2])
    row, column = ((1, 2), (2, 2), (0, 0), (0, 1))[slot % 4]  # down, up, right, left
    await turn(o, (row, column), x, right=False)
    await turn(x, (row, column), o)
    return tuple("XXX" if each == row else "..." for each in range(3))


async def row_into_the_fourth_column(x, o):
    await take_turns(x, o, (0, 1), (1, 0), (0, 2), (2, 2), (0, 3))
    return ".XXX", "O...", "..O.", "...."


async def top_row_of_boards(x, o):
    await turn(x, (0, 0), o)
    for column in (1, 4, 5, 8, 6, 2, 7, 3):  # a miss leaves the target board as it was
        await turn(o, (0, column), x, right=False)
        await turn(x, (0, column), o)
    return "X" * 9, *["." * 9] * 8


WINS = {
    "classic": top_row, "shifting": shifted_row, "scaleup": row_into_the_fourth_column,
    "blitz": top_row, "ultimate": top_row_of_boards,
}  # fmt: skip


async def watch(spectator, code):
    await spectator.ask(wire.Join(code, watch=True), wire.DuelState)


@pytest.mark.parametrize("mode", WINS)
@in_a_loop
async def test_each_mode_is_played_to_a_replay_that_verifies(server, tmp_path, names, mode):
    async with connected(server.address, tmp_path, *names[:3]) as (x, o, spectator):
        await watch(spectator, await begin(x, o, Terms(mode)))
        rows = await WINS[mode](x, o)
        replay = await ending(x, o, spectator)
        (finished,) = (await overview(o)).finished
        stored = await o.ask(Fetch(finished.replay), Fetched)

    match = replays.verify(stored.replay).match
    assert (match.mode, match.rows, match.winner) == (mode, rows, "X")
    assert replays.encode(stored.replay) == replays.encode(replay)
    assert (finished.names, finished.winner) == (tuple(names[:2]), 0)


@pytest.mark.parametrize("terms", [FREE, STAKED], ids=["free", "staked"])
@in_a_loop
async def test_nobody_is_sent_the_key_to_an_open_question(server, tmp_path, names, terms):
    async with configured(server), connected(server.address, tmp_path, *names[:3]) as everyone:
        x, o, spectator = everyone
        await watch(spectator, await begin(x, o, terms))
        keys = []

        def check():
            question = shown(x.view)
            keys.append(key_to(question))
            for news in (news for client in everyone for news in client.heard):
                if question["text"] in wire.encode(news).decode():
                    view = news.view
                    assert (shown(view)["text"], shown(view)["right"]) == (question["text"], 0)
                    assert (view.run.seed, view.replay, view.receipt) == (0, None, None)

        for player, rival in ((x, o), (o, x)):
            await move(player, "pick:1.1", rival, spectator)
            for hint in ("time", "skip", "eliminate"):
                check()
                await move(player, f"hint:{hint}", rival, spectator)
            check()
            await answer(player, rival, spectator, right=False)
            assert shown(spectator.view)["right"] == keys[-1]
        while not any(keys):  # or a blanked key could not be told from a true one
            await move(x, "pick:1.1", o, spectator)
            check()
            await answer(x, o, spectator, right=False)
            x, o = o, x
        await move(x, f"resign:{'XO'[x.place.seat]}")


@in_a_loop
async def test_each_hint_does_what_it_says_once(server, tmp_path, names):
    async with configured(server), connected(server.address, tmp_path, *names[:2]) as (x, o):
        await begin(x, o, Terms("classic", {"category": "hidden"}))
        await move(x, "pick:2.0")
        first = shown(x.view)
        assert (first.get("category", ""), x.view.answer_seconds) == ("", 30)
        assert x.view.offered == {"eliminate", "category", "time", "letter", "skip"}
        for hint in ("eliminate", "category", "time", "letter"):
            await move(x, f"hint:{hint}")
        assert len(x.view.struck - {key_to(first)}) == 2
        assert (shown(x.view)["category"], x.view.letter) == ("Club", "R")
        assert 30 < x.view.answer_seconds <= 60
        struck = wire.DuelMove(f"answer:{min(x.view.struck)}", len(x.view.moves))
        assert "eliminated" in await refused(x, struck)

        await move(x, "hint:skip")
        assert shown(x.view)["text"] != first["text"]
        assert (x.view.struck, x.view.letter, x.view.offered) == (set(), "", set())
        assert "used" in await refused(x, wire.DuelMove("hint:skip", len(x.view.moves)))
        await answer(x, o)
        await move(o, "resign:O")
        assert replays.verify(await ending(x, o)).match.rows == ("...", "...", "X..")


@pytest.mark.parametrize("terms", [FREE, STAKED], ids=["free", "staked"])
@in_a_loop
async def test_a_pack_s_only_question_cannot_be_skipped_to_see_its_key(
    server, tmp_path, names, terms
):
    async with (
        configured(server, CLUB[:1]),
        connected(server.address, tmp_path, *names[:2]) as (x, o),
    ):
        await begin(x, o, terms)
        await move(x, "pick:0.0")
        assert "skip" not in x.view.offered
        await refused(x, wire.DuelMove("hint:skip", 1))
        await answer(x, o)
        await take_turns(o, x, (1, 0), (0, 1), (1, 1), (0, 2))  # a small pack never stops a match
        assert replays.verify(await ending(x, o)).match.winner == "X"


@in_a_loop
async def test_nobody_can_move_or_resign_for_another(server, tmp_path, names):
    async with connected(server.address, tmp_path, *names[:3]) as (x, o, spectator):
        await watch(spectator, await begin(x, o))
        assert "not your turn" in await refused(o, wire.DuelMove("pick:0.0", 0))
        await move(x, "pick:0.0", o)
        for text in ("answer:0", "pass", "hint:time"):
            assert "not your turn" in await refused(o, wire.DuelMove(text, 1))
        assert "resign for another" in await refused(o, wire.DuelMove("resign:X", 1))
        assert "resign for another" in await refused(x, wire.DuelMove("resign:O", 1))
        for request in (
            wire.DuelMove("answer:0", 1),
            wire.DuelMove("resign:X", 1),
            wire.Ready(FREE),
        ):
            assert "spectator" in await refused(spectator, request)
        await answer(x)
        assert len(x.view.moves) == 2


@in_a_loop
async def test_a_player_cannot_make_the_referee_s_calls(server, tmp_path, names):
    async with connected(server.address, tmp_path, *names[:2]) as (x, o):
        await begin(x, o)
        for text in ("pass", "answer:0", "pick:3.3", "hint:skip", "lapse@0", "abort", ""):
            await refused(x, wire.DuelMove(text, 0))
        await move(x, "pick:0.0")
        for text in ("answer:0@1", "late@1", "answer:9", "pick:1.1", "hint:cheat"):
            await refused(x, wire.DuelMove(text, 1))
        await answer(x)
        assert len(x.view.moves) == 2


@in_a_loop
async def test_a_stale_move_is_dropped(server, tmp_path, names):
    async with connected(server.address, tmp_path, *names[:2]) as (x, o):
        await begin(x, o)
        await take_turns(x, o, (0, 0), (1, 1))
        await x.ask(wire.DuelMove("pick:2.2", 0), wire.DuelState)
        await move(x, "pick:0.1")
        assert x.view.moves[4:] == ["pick:0.1"]
        assert not [news for news in x.heard if isinstance(news, wire.Refusal)]


@in_a_loop
async def test_a_third_who_comes_only_watches(server, tmp_path, names):
    async with connected(server.address, tmp_path, *names[:3]) as (x, o, third):
        code = await begin(x, o)
        await o.ask(wire.Leave(for_good=True), wire.Left)
        assert (await third.ask(wire.Join(code), wire.InRoom)).seat is None
        assert (await o.ask(wire.Join(code), wire.InRoom)).seat == 1
