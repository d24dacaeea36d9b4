"""Duels between the release and today's Triptych, with the questions that it never knew."""

import asyncio
import json
import os
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.release.test_programs import win_as_x
from tests.support.arcade_rival import arcade_rival
from tests.support.command import output, run, started
from tests.support.online import Server, connected, in_a_loop, serving
from tests.support.online_duels import CLUB, FREE, STAKED, begin, configured, ending, key_to, move
from tests.support.party_sockets import Site, site_of
from tests.support.pictures import plain_picture
from triptych.duel.remote import RemoteDuel
from triptych.duel.setup import questions_in
from triptych.online import wire
from triptych.runs import replay as replays

pytestmark = pytest.mark.long


def on_the_path(release):
    return {"PYTHONPATH": os.pathsep.join(map(str, (release / "src", release)))}


@in_a_loop
async def test_the_released_client_plays_junior_duels_from_a_pack_with_pictures(release, tmp_path):
    pack = [replace(each, junior=True, seconds=10, explanation="It says so.") for each in CLUB]
    pack[12:] = [replace(each, picture=plain_picture()) for each in pack[12:]]
    script = Path(__file__).with_name("as_released") / "client.py"
    with serving(tmp_path / "server") as server, site_of(server) as site:
        site.new_party()  # which must not disturb it, though a guest there has its name
        site.guest("Old hand")
        async with (
            configured(server, pack),
            connected(server.address, tmp_path, "Fox", "Owl") as hosts,
        ):
            codes = []
            for host, terms in zip(hosts, (FREE, STAKED), strict=True):
                junior = replace(terms, options=terms.options | {"difficulty": "junior"})
                codes.append((await host.ask(wire.Create(junior), wire.InRoom)).room.code)
                host.send(wire.Ready(host.place.room.terms))
            command = sys.executable, script, server.address, tmp_path / "old", *codes
            winning = asyncio.gather(*map(win_as_x, hosts))
            ran = await asyncio.to_thread(run, *command, env=on_the_path(release))
            await winning

    rows = ["XXX", "OO.", "..."]
    assert json.loads(output(ran))["duels"] == [[rows, None], [rows, 0]]
    for host in hosts:
        assert not any(question.picture for question in questions_in(host.view.replay.run))
        states = (news.view for news in host.heard if isinstance(news, wire.DuelState))
        assert next(view for view in states if view.moves).answer_seconds in (29, 30)


@pytest.mark.parametrize("terms", [FREE, STAKED], ids=["free", "staked"])
@in_a_loop
async def test_a_new_client_duels_on_the_released_server(release, tmp_path, terms):
    env = on_the_path(release) | {"TRIPTYCH_HOME": str(tmp_path / "server")}
    command, log = (sys.executable, "-m", "triptych", "serve", "--port", "0"), tmp_path / "log"
    with log.open("w") as file, started(*command, env=env, stderr=file) as child:
        async with connected(Server(child, tmp_path, log).address, tmp_path, "X", "O") as (x, o):
            await begin(x, o, terms)
            await move(x, "pick:1.1", o)
            assert RemoteDuel(o.view).asking.allowed == 30 * 60
            await move(x, "answer:0", o)
            await move(o, "resign:O")
            replay = await ending(x, o)

    assert (replay.run.rules, replays.verify(replay).match.winner) == (1, "X")


def play_after(page, moves):
    return page.view(lambda view: view["play"] and view["play"]["seen"] == moves)["play"]


def test_the_released_client_duels_with_a_browser(release, tmp_path):
    script = Path(__file__).with_name("as_released") / "client.py"
    with (
        serving(tmp_path / "server") as server,
        arcade_rival(server.address, tmp_path) as fox,
        fox.holding(configured(server)),
        ExitStack() as closing,
    ):
        # A page cannot open a room, so it takes over one that an arcade has resigned from.
        page = Site(server, "", closing, code := fox.open_room()).page()
        page.send("take_seat", nickname="Mia")
        page.send("ready", terms=(terms := page.view()["terms"]))
        fox.until(lambda client: client.view)
        fox.call(move, "resign:X")
        fox.ask(wire.Leave(), wire.Left)
        page.send("ready", terms=terms)
        page.view(lambda view: view["seat"] == 0)

        command = sys.executable, script, server.address, tmp_path / "old", code
        with started(*command, env=on_the_path(release)) as old:
            for column in range(3):
                play_after(page, seen := 4 * column)
                page.send("move", text=f"pick:0.{column}", seen=seen)
                question = play_after(page, seen + 1)["asking"]["question"]
                page.send("move", text=f"answer:{key_to(question)}", seen=seen + 1)
            told = json.loads(old.stdout.readline())

    assert (told["duels"], told["finished"]) == ([[["XXX", "OO.", "..."], None]], 1)
