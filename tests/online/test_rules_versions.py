"""Clients, seeds and entries from before a game's rules last changed."""

from contextlib import asynccontextmanager, closing

import httpx
import msgspec
import pytest
import sqlalchemy as sa

from tests.support.browser import browsing
from tests.support.online import connected, in_a_loop, seated
from triptych import stack
from triptych.online import wire
from triptych.online.server.storage.schema import tickets
from triptych.online.terms import Terms
from triptych.runs import replay as replays
from triptych.stack.tuning import RULES_VERSION

LOOK = {"type": "look"}


@asynccontextmanager
async def old_client(server, name, **said):
    """Signed in with a `hello` that names no rules, unless they are `said`."""
    async with browsing(server) as browser:
        hello = browser.hello(name)
        del hello["rules"]
        assert (await browser.ask(hello | said))["type"] == "welcome"
        yield browser


def topped_out(seeded, rules):
    setup = stack.new_game(seeded.mode, seeded.seed).setup
    game = stack.Game(msgspec.structs.replace(setup, rules=rules))
    while not game.over:
        game.tick(["+hard_drop", "-hard_drop"])
    return replays.encode(replays.Replay.of(game))


def post(server, seeded, file):
    url = server.address.url(f"/runs/{seeded.ticket}")
    return httpx.post(url, content=file, trust_env=False, verify=False, timeout=60).json()


@pytest.mark.parametrize("said", [{}, {"rules": {"stack": 1, "duel": 1, "chess": 9}}])
@in_a_loop
async def test_every_way_into_stack_tells_an_old_client_to_update(server, names, tmp_path, said):
    async with (
        connected(server.address, tmp_path, names[0]) as (fox,),
        old_client(server, names[1], **said) as old,
    ):
        room = (await fox.ask(wire.Quick("battle"), wire.InRoom)).room
        assert room.rules == RULES_VERSION
        duel = (await old.ask({"type": "create", "terms": {"mode": "classic"}}))["room"]
        for request in (
            {"type": "create", "terms": {"mode": "battle"}},
            {"type": "quick", "mode": "battle"},
            {"type": "join", "code": room.code},
            {"type": "join", "code": room.code, "watch": True},
            {"type": "ask_seed", "mode": "sprint"},
        ):
            refusal = await old.ask(request, "refusal", "seeded")
            assert (refusal["cause"], refusal["fatal"]) == ("version", False)
            assert refusal["text"].startswith("update Triptych")
        assert [own["code"] for own in (await old.ask(LOOK))["mine"]] == [duel["code"]]
        assert (await old.ask({"type": "ask_board", "mode": "sprint"}))["type"] == "board"
        assert (fox.place.room.seats[1], fox.place.watching) == (None, 0)
        await fox.ask(wire.Leave(), wire.Left)


@in_a_loop
async def test_a_client_newer_than_the_server_is_given_the_servers_rules(server, names):
    async with old_client(server, names[0], rules={"stack": 99}) as new:
        assert (await new.ask({"type": "ask_seed", "mode": "blitz"}))["rules"] == RULES_VERSION


@in_a_loop
async def test_a_battle_is_played_under_its_rooms_rules(server, names, tmp_path):
    async with connected(server.address, tmp_path, *names[:2]) as (fox, owl):
        await seated(fox, owl, Terms("battle", rated=False))
        assert (await fox.next(wire.BattleState)).run.rules == fox.place.room.rules == RULES_VERSION
        await fox.ask(wire.Leave(), wire.Left)


@pytest.mark.parametrize("database_kind", ["sqlite"], indirect=True)
@in_a_loop
async def test_a_seed_is_good_for_the_rules_that_it_was_handed_out_under(server, names, tmp_path):
    async with connected(server.address, tmp_path, names[0]) as (fox,):
        old, new = [await fox.ask(wire.AskSeed("marathon"), wire.Seeded) for _ in range(2)]
    unversioned = sa.func.json_remove(tickets.c.terms, "$.rules")
    with closing(sa.create_engine(f"sqlite:///{server.home}/server/server.db").connect()) as db:
        db.execute(sa.update(tickets).filter_by(id=old.ticket).values(terms=unversioned))
        db.commit()

    for seeded, wrong, right in ((old, RULES_VERSION, 1), (new, 1, RULES_VERSION)):
        assert f"version {right} of" in post(server, seeded, topped_out(seeded, wrong))["text"]
        assert post(server, seeded, topped_out(seeded, right))["type"] == "ranked"
