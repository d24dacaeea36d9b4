"""Battle rooms, over real sockets."""

import asyncio

from tests.support.online import connected, heaping, in_a_loop, play_battle, seated
from triptych.online import wire
from triptych.online.client.messages import Fetch, Fetched
from triptych.online.terms import Terms
from triptych.runs import replay as replays

ONE_ROUND = Terms("battle", {"first_to": 1})


async def rating(client):
    overview = await client.ask(wire.Look(), wire.Overview)
    return next((r.rating for r in overview.ratings["battle"] if r.name == client.name), None)


@in_a_loop
async def test_a_battle_is_watched_rated_recorded_and_played_again(server, names, tmp_path):
    async with connected(server.address, tmp_path, *names[:3]) as (fox, owl, hare):
        code = await seated(fox, owl, ONE_ROUND)
        await fox.next(wire.BattleState)
        assert (await hare.ask(wire.Join(code), wire.InRoom)).seat is None
        states = await asyncio.gather(
            play_battle(fox), play_battle(owl, heaping), play_battle(hare)
        )
        assert [state.winner for state in states] == [0, 0, 0]
        recorded = [await client.next(wire.Recorded) for client in (fox, owl)]
        assert recorded[0] == recorded[1]
        assert replays.verify(recorded[0].replay).result()["winner"] == fox.name
        assert (await owl.ask(Fetch(recorded[0].id), Fetched)).replay == recorded[0].replay
        # Between equals, Elo moves half of K, which is 32.
        assert (await rating(fox), await rating(owl)) == (1516, 1484)

        for client in (fox, owl):
            client.send(wire.Ready(fox.place.room.terms))
        again = await fox.next(wire.BattleState, lambda state: not state.over)
        assert again.battle != states[0].battle
        assert again.run.seed != states[0].run.seed


@in_a_loop
async def test_leaving_loses_and_practice_moves_no_rating(server, names, tmp_path):
    async with connected(server.address, tmp_path, *names[:2]) as (fox, owl):
        await seated(fox, owl, Terms("battle", rated=False))
        await fox.next(wire.BattleState)
        fox.send(wire.Leave())
        state = await owl.next(wire.BattleState, lambda state: state.over)
        assert (state.winner, state.why) == (1, f"{fox.name} left the battle")
        await owl.next(wire.Recorded)
        assert await rating(owl) is None


@in_a_loop
async def test_quick_match_pairs_two_who_ask_at_once(server, names, tmp_path):
    async with connected(server.address, tmp_path, *names[:2]) as clients:
        places = await asyncio.gather(*(c.ask(wire.Quick("battle"), wire.InRoom) for c in clients))
        assert places[0].room.code == places[1].room.code
        assert {place.seat for place in places} == {0, 1}
        for client in clients:
            await client.ask(wire.Leave(), wire.Left)


@in_a_loop
async def test_a_private_room_is_not_listed(server, names, tmp_path):
    async with connected(server.address, tmp_path, *names[:3]) as (fox, owl, hare):
        private = await fox.ask(wire.Create(Terms("battle")), wire.InRoom)
        listed = await owl.ask(wire.Create(Terms("battle", listed=True)), wire.InRoom)
        codes = [room.code for room in (await hare.ask(wire.Look(), wire.Overview)).rooms]
        assert (private.room.code in codes, listed.room.code in codes) == (False, True)


@in_a_loop
async def test_a_spectator_cannot_move(server, names, tmp_path):
    async with connected(server.address, tmp_path, *names[:3]) as (fox, owl, hare):
        code = await seated(fox, owl, ONE_ROUND)
        await fox.next(wire.BattleState)
        await hare.ask(wire.Join(code), wire.BattleState)
        refusal = await hare.ask(wire.Batch(1, 1, 0, 5, [(1, ["+left"])]), wire.Refusal)
        assert "spectator" in refusal.text
        state = await hare.ask(wire.Join(code), wire.BattleState)
        assert [stream.entries for stream in state.streams] == [[], []]


@in_a_loop
async def test_a_fast_clock_is_dropped_and_loses(server, names, tmp_path):
    async with connected(server.address, tmp_path, *names[:2]) as (fox, owl):
        await seated(fox, owl, ONE_ROUND)
        await fox.next(wire.BattleState)
        refusal = await fox.ask(wire.Batch(1, 1, 0, 600), wire.Refusal)
        assert refusal.fatal
        assert "too fast" in refusal.text
        assert (await play_battle(owl)).winner == 1


@in_a_loop
async def test_a_client_that_starts_afresh_takes_its_game_up_again(server, names, tmp_path):
    async with connected(server.address, tmp_path, names[0]) as (fox,):
        async with connected(server.address, tmp_path, names[1]) as (owl,):
            code = await seated(fox, owl, ONE_ROUND)
            playing = asyncio.create_task(play_battle(fox))
            dropping = asyncio.create_task(play_battle(owl, heaping))
            while not (fox.battle and fox.battle.round.sides[1].game.pieces >= 3):
                await asyncio.sleep(0.01)
            dropping.cancel()
        async with connected(server.address, tmp_path, names[1]) as (owl,):
            mine = (await owl.ask(wire.Look(), wire.Overview)).mine
            assert [room.code for room in mine] == [code]
            await owl.ask(wire.Join(code), wire.BattleState)
            assert owl.battle.round.sides[1].game.pieces >= 3
            state = await play_battle(owl, heaping)
        assert (state.winner, state.why, (await playing).winner) == (0, "", 0)
