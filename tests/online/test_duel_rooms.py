"""Around a duel: invitations, "Your matches", rematches, ratings, and the host's choices."""

import asyncio
from contextlib import ExitStack, asynccontextmanager, closing
from types import SimpleNamespace

import msgspec
import pytest

from tests.support.online import connected, in_a_loop
from tests.support.online_duels import (
    CLUB,
    FREE,
    STAKED,
    begin,
    configured,
    ending,
    move,
    overview,
    refused,
    take_turns,
    turn,
    until,
)
from triptych.chain.wallet import file_for
from triptych.online import wire
from triptych.online.server.config import Config
from triptych.online.server.database_errors import DISK_FULL, DatabaseTrouble
from triptych.online.server.questions import PackLibrary
from triptych.online.server.startup import open_hub
from triptych.online.server.storage.database import Database
from triptych.online.terms import Terms
from triptych.runs import replay as replays
from triptych.store.packs import Packs
from triptych.trivia.shuffle import with_key_places


async def waiting_for(client):
    return [(room.code, room.phase, room.turn) for room in (await overview(client)).mine]


async def rating(client):
    table = (await overview(client)).ratings["duel"]
    return next(((row.rating, row.played) for row in table if row.name == client.name), None)


@in_a_loop
async def test_your_matches_say_whose_turn_it_is_while_you_are_away(server, tmp_path, names):
    async with connected(server.address, tmp_path, *names[:3]) as (x, o, other):
        code = await begin(x, o)
        assert await waiting_for(o) == [(code, "playing", 0)]
        await turn(x, (1, 1), o)
        assert await waiting_for(other) == []
    async with connected(server.address, tmp_path, *names[:2]) as (x, o):
        assert await waiting_for(x) == await waiting_for(o) == [(code, "playing", 1)]
        state = await o.ask(wire.Join(code), wire.DuelState)
        assert state.view.moves[0] == "pick:1.1"
        await move(o, "resign:O")
        assert await waiting_for(x) == []


@in_a_loop
async def test_an_invitation_stands_while_its_creator_is_away(server, tmp_path, names):
    async with connected(server.address, tmp_path, *names[:2]) as (x, o):
        room = (await x.ask(wire.Create(FREE), wire.InRoom)).room
        await x.ask(wire.Leave(), wire.Left)
        assert await waiting_for(x) == [(room.code, "waiting", None)]
        await o.ask(wire.Join(room.code), wire.InRoom)
        await o.ask(wire.Ready(room.terms), wire.DuelState)
        assert await waiting_for(x) == [(room.code, "playing", 0)]


@in_a_loop
async def test_a_match_that_is_called_off_is_gone_at_once(server, tmp_path, names):
    async with connected(server.address, tmp_path, *names[:2]) as (x, o):
        code = (await x.ask(wire.Create(FREE), wire.InRoom)).room.code
        await o.ask(wire.Join(code), wire.InRoom)
        await x.ask(wire.Leave(for_good=True), wire.Left)
        assert await waiting_for(x) == []
        assert (await o.next(wire.Left)).why == f"{x.name} has called the match off"
        assert "no such room" in await refused(o, wire.Join(code))


@in_a_loop
async def test_a_seat_given_up_before_the_match_goes_to_the_next(server, tmp_path, names):
    async with connected(server.address, tmp_path, *names[:3]) as (x, o, third):
        code = (await x.ask(wire.Create(FREE), wire.InRoom)).room.code
        await o.ask(wire.Join(code), wire.InRoom)
        await o.ask(wire.Leave(), wire.Left)
        assert await waiting_for(o) == []
        assert (await third.ask(wire.Join(code), wire.InRoom)).seat == 1
        assert "terms" in await refused(third, wire.Ready(Terms("blitz")))


@in_a_loop
async def test_a_name_that_has_changed_hands_cannot_take_both_seats(server, tmp_path, names):
    async with connected(server.address, tmp_path, names[0]) as (x,):
        code = (await x.ask(wire.Create(FREE), wire.InRoom)).room.code
    wallets = tmp_path / "wallets"
    (wallets / file_for(names[0])).rename(wallets / file_for(names[1]))
    async with (
        connected(server.address, tmp_path, names[1]),
        connected(server.address, tmp_path, names[0]) as (namesake,),
    ):
        assert "already" in await refused(namesake, wire.Join(code))


@in_a_loop
async def test_a_rematch_swaps_the_sides_and_elo_follows_both(server, tmp_path, names):
    async with connected(server.address, tmp_path, *names[:2]) as (fox, owl):
        await begin(fox, owl)
        await move(owl, "resign:O")
        await ending(fox, owl)
        assert (await rating(fox), await rating(owl)) == ((1516, 1), (1484, 1))

        await fox.ask(wire.Ready(fox.place.room.terms), wire.InRoom)
        assert (fox.place.seat, fox.place.room.phase) == (1, "waiting")
        owl.send(wire.Ready(owl.place.room.terms))
        await until(lambda: fox.view.moves == owl.view.moves == [])
        await take_turns(owl, fox, (0, 0), (1, 0), (0, 1), (1, 1), (0, 2))
        await ending(fox, owl)

        # 32 points down, Owl is expected to score 0.454, and so gains 32 * 0.546.
        assert (await rating(fox), await rating(owl)) == ((1499, 2), (1501, 2))
        assert [(m.names, m.winner, m.change) for m in (await overview(fox)).finished] == [
            ((owl.name, fox.name), 0, -17),
            ((fox.name, owl.name), 0, 16),
        ]
        assert fox.name not in [row.name for row in (await overview(fox)).ratings["battle"]]


@in_a_loop
async def test_a_draw_between_equals_counts_and_moves_neither(server, tmp_path, names):
    cells = (0, 0), (1, 1), (0, 1), (0, 2), (2, 0), (1, 0), (1, 2), (2, 1), (2, 2)
    async with connected(server.address, tmp_path, *names[:2]) as (x, o):
        await begin(x, o)
        await take_turns(x, o, *cells)
        await ending(x, o)
        assert await rating(x) == await rating(o) == (1500, 1)
        assert (await overview(x)).finished[0].winner is None


@in_a_loop
async def test_practice_never_counts(server, tmp_path, names):
    async with connected(server.address, tmp_path, *names[:2]) as (x, o):
        await begin(x, o, msgspec.structs.replace(FREE, rated=False))
        await move(x, "resign:X")
        await ending(x, o)
        assert await rating(x) is await rating(o) is None
        assert [(m.winner, m.change) for m in (await overview(o)).finished] == [(1, 0)]


@in_a_loop
async def test_the_host_s_pack_is_dealt_with_no_repeat_until_it_is_used_up(server, tmp_path, names):
    async with (
        configured(server, CLUB[:4]),
        connected(server.address, tmp_path, *names[:2]) as (x, o),
    ):
        assert (await overview(x)).packs == ["Club"]
        hard = Terms("classic", {"difficulty": "hard"})
        assert "no question" in await refused(x, wire.Create(hard))
        asked = []
        for _ in range(2):
            await begin(x, o)
            await take_turns(x, o, (0, 0), (1, 1))
            asked += [question["text"] for question in x.view.run.setup["questions"]]
            await move(x, "resign:X", o)
        assert sorted(asked) == [question.text for question in CLUB[:4]]


@in_a_loop
async def test_a_pack_that_is_imported_again_marks_the_next_question(server, tmp_path, names):
    wrong_key = msgspec.structs.replace(CLUB[0], right=1)
    async with (
        configured(server, [wrong_key]),
        connected(server.address, tmp_path, *names[:2]) as (x, o),
    ):
        await begin(x, o)
        await turn(x, (0, 0), o)
        Packs(server.home).add("Club", CLUB[:1], replace=True)
        await turn(o, (1, 1), x)
        await move(x, "resign:X")
        assert replays.verify(await ending(x, o)).match.rows == ("...", ".O.", "...")


@in_a_loop
async def test_a_room_says_whose_questions_it_deals_as_that_changes(server, tmp_path, names):
    async def says(origin):
        await until(lambda: x.place.room.questions == origin)
        assert [room.questions for room in (await overview(x)).mine] == [origin]

    async with configured(server) as host, connected(server.address, tmp_path, names[0]) as (x,):
        await x.ask(wire.Create(FREE), wire.InRoom)
        await says("host")
        await host.ask(wire.Configure(["Club", "builtin"], True), wire.Overview)
        await says("mixed")
        hard = [msgspec.structs.replace(CLUB[0], difficulty="hard")]
        Packs(server.home).add("Club", hard, replace=True)  # and the room's are easy
        await says("builtin")
        assert (await x.ask(wire.Create(Terms("battle")), wire.InRoom)).room.questions is None


def test_a_pack_that_is_removed_is_not_dealt_and_the_built_in_bank_is_named(tmp_path):
    Packs(tmp_path).add("Club", CLUB)
    with closing(Database("", tmp_path / "server.db")) as database:
        library = PackLibrary(tmp_path, database)
        library.choose(["Club"])
        assert (library.pool("easy"), library.origin("easy")) == (with_key_places(CLUB), "host")
        Packs(tmp_path).remove("Club")
        assert (library.pool("easy"), library.origin("easy")) == ([], "builtin")


@in_a_loop
async def test_with_stakes_off_only_free_duels_begin(server, tmp_path, names):
    async with connected(server.address, tmp_path, *names[:2]) as (x, o):
        await x.ask(wire.Create(STAKED), wire.InRoom, lambda place: place.ready[0])
        await o.ask(wire.Join(x.place.room.code), wire.InRoom)
        async with configured(server, stakes=False):
            assert not (await overview(o)).stakes
            for request in (wire.Create(STAKED), wire.Cosign("1" * 32)):
                assert "stakes off" in await refused(o, request)
            await x.ask(wire.Leave(for_good=True), wire.Left, lambda left: not left.why)
            await begin(x, o)


@in_a_loop
async def test_a_player_who_is_removed_loses_their_free_duel(server, tmp_path, names):
    async with configured(server) as host, connected(server.address, tmp_path, *names[:2]) as both:
        x, o = both
        await begin(x, o)
        host.send(wire.Remove(x.welcome.you.key))
        assert (await x.next(wire.Refusal)).cause == "removed"
        assert replays.verify(await ending(o)).match.winner == "O"


@asynccontextmanager
async def room_in_play(home):
    """Fox's and Owl's free duel, in this process."""
    people = wire.Person("fox", "Fox"), wire.Person("owl", "Owl")
    with ExitStack() as closing_:
        fox, owl = (SimpleNamespace(person=person, rules={}, kinds=["duel"]) for person in people)
        rooms = open_hub(Config(home), "http://127.0.0.1:1", closing_).rooms
        room = await rooms.open(FREE, fox)
        room.sit(1, people[1])
        for person in people:
            room.services.players.admit(person)
        await room.activity.handle(owl, wire.Ready(room.terms))
        yield room
        await rooms.shut_down()


@pytest.mark.parametrize(("seats", "winner"), [((0, 0), 1), ((1, 0), 0)])
@in_a_loop
async def test_two_expulsions_at_once_end_a_duel_once(tmp_path, seats, winner):
    """The host's request and the server's upkeep can both find a removed player in a match."""
    async with room_in_play(tmp_path) as room:
        await asyncio.gather(*map(room.activity.expel, seats))

        assert [match.winner for match in room.services.results.finished("fox", ["duel"])] == [
            winner
        ]
        assert [room.seats[seat] for seat in seats] == [None, None]


@in_a_loop
async def test_an_ending_that_could_not_be_stored_is_told_once_it_can_be(tmp_path, monkeypatch):
    def full(listing, before):
        raise DatabaseTrouble(DISK_FULL, DISK_FULL)

    async with room_in_play(tmp_path) as room:
        told, fox = [], SimpleNamespace(person=room.seats[0])
        room.members["watcher"] = SimpleNamespace(is_browser=False, send=told.append)
        with monkeypatch.context() as disk:
            disk.setattr(room.services.directory, "update", full)
            with pytest.raises(DatabaseTrouble):
                await room.activity.handle(fox, wire.DuelMove("resign:X", 0))
        assert told == []

        await room.tick(0)

        _, text = told  # the room, and then the match
        state = msgspec.json.decode(text, type=wire.DuelState)
        assert replays.verify(state.view.replay).match.winner == "O"
        assert [row.rating for row in room.services.results.table("duel", "")] == [1516, 1484]
