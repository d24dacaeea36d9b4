"""Duels with a stake. The amounts are the worked examples of the rules."""

import asyncio

import msgspec
import pytest
from solders.hash import Hash
from solders.keypair import Keypair
from solders.message import Message
from solders.pubkey import Pubkey
from solders.signature import Signature

from tests.support.online import connected, in_a_loop
from tests.support.online_duels import (
    SIGNATURE_FEE,
    SOL,
    STAKE,
    STAKED,
    address_of,
    answer,
    begin,
    cluster_of,
    configured,
    ending,
    fees,
    fund,
    gains,
    move,
    overview,
    refused,
    take_turns,
    turn,
    until,
)
from triptych.chain.errors import ChainError
from triptych.chain.player import Player
from triptych.chain.wallet import file_for, open_wallet
from triptych.online import wire
from triptych.online.client.staked_player import RemoteHouse, StakedPlayer
from triptych.online.terms import Terms
from triptych.runs import replay as replays


@pytest.fixture
def cluster(server):
    return cluster_of(server)


def game_of(client):
    return Pubkey.from_string(client.place.wager.game)


async def invite(creator):
    """Returns once the stake is in the escrow."""
    return await creator.ask(wire.Create(STAKED), wire.InRoom, lambda place: place.ready[0])


async def unfunded_room(creator):
    """The client is passed by, so it stakes nothing."""
    creator.online.link.send(wire.Create(STAKED))
    return await creator.next(wire.InRoom)


@in_a_loop
async def test_the_winner_takes_the_pot_less_the_fee(server, cluster, tmp_path, names):
    async with configured(server), connected(server.address, tmp_path, *names[:2]) as (x, o):
        fund(cluster, x, o)
        await begin(x, o, STAKED)
        game = game_of(x)
        assert cluster.look(game)[1].pot == 20_000_000
        await turn(x, (0, 0), o)
        await move(o, "pick:1.0")
        await move(o, "hint:eliminate")
        assert (len(o.view.struck), cluster.look(game)[1].pot) == (2, 20_400_000)
        await answer(o, x, right=False)
        await take_turns(x, o, (0, 1), (1, 1), (0, 2))
        replay, receipt = await ending(x, o), o.view.receipt
        (finished,) = (await overview(x)).finished

    assert (receipt.fee, receipt.payouts, receipt.problems) == (510_000, (19_890_000, 0), 0)
    assert gains(cluster, x, o) == [
        19_890_000 - STAKE - fees(turns=3),
        -STAKE - 2_000_000 - fees(turns=2, others=1),
    ]
    assert cluster.rpc.balances(game) == [0]
    assert replays.verify(replay).match.rows == ("XXX", ".O.", "...")
    assert (finished.winner, finished.change) == (0, 16)


@in_a_loop
async def test_a_rematch_has_a_new_stake_from_each_and_the_other_side_starts(
    server, cluster, tmp_path, names
):
    async with connected(server.address, tmp_path, *names[:2]) as (fox, owl):
        fund(cluster, fox, owl)
        await begin(fox, owl, msgspec.structs.replace(STAKED, mode="ultimate"))
        first = game_of(fox)
        await move(owl, "resign:O")
        await ending(fox, owl)
        paid = gains(cluster, fox, owl)
        assert paid == [19_500_000 - STAKE - fees(), -STAKE - fees(others=1)]

        fox.send(wire.Ready(fox.place.room.terms))
        await until(lambda: owl.place.room.phase == "waiting")
        await asyncio.sleep(0.3)
        assert gains(cluster, fox, owl) == paid  # Owl has not agreed to it
        owl.send(wire.Ready(owl.place.room.terms))
        await until(lambda: fox.view.moves == owl.view.moves == [])
        assert game_of(fox) != first
        assert cluster.look(game_of(fox))[1].creator == address_of(owl)
        await turn(owl, (8, 8), fox)
        await move(fox, "resign:O")
        await ending(fox, owl)

    assert gains(cluster, fox, owl) == [
        -500_000 - 2 * fees() - SIGNATURE_FEE,
        -500_000 - 2 * fees() - SIGNATURE_FEE - 3 * SIGNATURE_FEE,
    ]


@in_a_loop
async def test_calling_off_an_unjoined_match_refunds_it_in_full(server, cluster, tmp_path, names):
    async with connected(server.address, tmp_path, *names[:2]) as (x, o):
        fund(cluster, x, o)
        code = (await invite(x)).room.code
        await o.ask(wire.Join(code), wire.InRoom)
        x.online.link.send(wire.Leave(for_good=True))
        assert "still in the escrow" in (await x.next(wire.Refusal)).text

        await x.ask(wire.Leave(for_good=True), wire.Left, lambda left: not left.why)
        assert "called off" in (await o.next(wire.Left)).why
        assert gains(cluster, x, o) == [-fees(others=1), 0]
        assert (await overview(x)).mine == []


@in_a_loop
async def test_a_stake_that_lands_after_its_creator_left_can_be_taken_back(
    server, cluster, tmp_path, names
):
    async with connected(server.address, tmp_path, names[0]) as (x,):
        fund(cluster, x)
        place, loop = await unfunded_room(x), asyncio.get_running_loop()

        class SlowHouse:
            def pubkey(self):
                return Pubkey.from_string(x.welcome.chain.house)

            def sign_message(self, message):
                return asyncio.run_coroutine_threadsafe(self._then_leave(message), loop).result()

            async def _then_leave(self, message):
                request = wire.Cosign(str(Message.from_bytes(message).recent_blockhash))
                signed = await x.ask(request, wire.Cosigned)
                await x.ask(wire.Leave(), wire.Left)
                return Signature.from_string(signed.signature)

        player = Player(cluster, open_wallet(tmp_path / "wallets" / file_for(x.name)), None)
        await asyncio.to_thread(player.create, SlowHouse(), place.wager.number, STAKE, "classic")

        back = await x.ask(wire.Join(place.room.code), wire.InRoom | wire.Refusal)
        assert isinstance(back, wire.InRoom), back
        await x.ask(wire.Leave(for_good=True), wire.Left, lambda left: not left.why)
        assert gains(cluster, x) == [-fees(others=1)]


@in_a_loop
async def test_making_a_room_agrees_to_no_stake_in_the_one_being_left(
    server, cluster, tmp_path, names
):
    async with connected(server.address, tmp_path, *names[:2]) as (x, o):
        fund(cluster, x, o)
        await o.ask(wire.Join((await invite(x)).room.code), wire.InRoom)
        await refused(o, wire.Create(Terms("classic", {"stake": "0.01", "timer": "never"})))
        await asyncio.sleep(0.3)
        assert gains(cluster, o) == [0]

        o.send(wire.Leave())  # whose reply comes after the next order is given
        await o.ask(wire.Create(STAKED), wire.InRoom, lambda p: p.seat == 0 and p.ready[0])
        assert cluster.look(game_of(x))[1].opponent is None


@in_a_loop
async def test_a_staked_move_is_only_its_own_player_s(server, cluster, tmp_path, names):
    async with connected(server.address, tmp_path, *names[:3]) as (x, o, spectator):
        code = await begin(x, o, STAKED)
        await spectator.ask(wire.Join(code), wire.DuelState)
        assert "turn" in await refused(o, wire.DuelMove("pick:0.0", 0))
        for request in (wire.DuelMove("pick:0.0", 0), wire.Cosign(str(Hash.default()))):
            assert "spectator" in await refused(spectator, request)
        x.online.link.send(wire.DuelMove("pick:0.0", 0))
        assert "sent to the chain" in (await x.next(wire.Refusal)).text
        await take_turns(x, o, (0, 0), (1, 1))
        await x.ask(wire.DuelMove("pick:2.2", 0), wire.DuelState)  # stale
        await move(x, "resign:X")
        assert x.view.moves[4:] == ["resign:X"]


@pytest.mark.parametrize(
    ("what", "shown"),
    [("stake", Terms("classic", {"stake": "0.05"})), ("mode", Terms("blitz", STAKED.options))],
)
@in_a_loop
async def test_a_joiner_stakes_nothing_on_other_terms_than_they_saw(
    server, cluster, tmp_path, names, what, shown
):
    async with connected(server.address, tmp_path, *names[:2]) as (x, o):
        fund(cluster, o)
        await o.ask(wire.Join((await invite(x)).room.code), wire.InRoom)
        await o.ask(wire.Ready(shown), wire.Refusal, lambda no: f"another {what}" in no.text)
        assert gains(cluster, o) == [0]


@in_a_loop
async def test_a_match_made_with_another_house_is_not_joined(server, cluster, tmp_path, names):
    async with connected(server.address, tmp_path, names[0]) as (x,):
        fund(cluster, x)
        place, joiner = await unfunded_room(x), Keypair()
        creator = Player(cluster, open_wallet(tmp_path / "wallets" / file_for(x.name)), None)
        creator.create(Keypair(), place.wager.number, STAKE, "classic")
        cluster.sender.airdrop(joiner.pubkey(), SOL)

        house = RemoteHouse(x.welcome.chain.house, pytest.fail)
        holder = StakedPlayer(cluster, joiner, None, house, pytest.fail)
        with pytest.raises(ChainError, match="another house; nothing was staked"):
            holder.stake(msgspec.structs.replace(place, seat=1), place.wager, STAKED)
        assert cluster.rpc.balances(joiner.pubkey()) == [SOL]
        assert "does not have this room's terms" in (await x.ask(wire.Nudge(), wire.Left)).why


@in_a_loop
async def test_the_house_signs_only_the_room_s_own_terms_and_never_pays(
    server, cluster, tmp_path, names
):
    async with connected(server.address, tmp_path, *names[:2]) as (x, o):
        place = await unfunded_room(x)
        await o.ask(wire.Join(place.room.code), wire.InRoom)
        house, recent = Pubkey.from_string(x.welcome.chain.house), Hash.new_unique()
        make, number = cluster.instructions(game_of(x)), place.wager.number
        steps = {
            x: make.initialize_game(address_of(x), house, number, STAKE, "classic"),
            o: make.join_game(address_of(o), house, STAKE, "classic"),
        }
        for client, step in steps.items():
            signed = await client.ask(wire.Cosign(str(recent)), wire.Cosigned)
            message = Message.new_with_blockhash([step], address_of(client), recent)
            assert Signature.from_string(signed.signature).verify(house, bytes(message))
        for text in ("", "not base58!", "1" * 200):
            assert "not a blockhash" in await refused(x, wire.Cosign(text))

        await x.ask(wire.Leave(for_good=True), wire.Left)
        await o.next(wire.Left)
        await begin(x, o)
        await refused(x, wire.Cosign(str(recent)))  # a free match has no house
