"""The server hands out the seed, runs the replay again, and ranks what it computed itself."""

import asyncio
import gzip
import os
import random
import signal
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import httpx
import pytest
from msgspec.structs import replace

from tests.support.browser import browsing, errors, host_key, until
from tests.support.needs import require
from tests.support.online import connected, in_a_loop, serving
from tests.support.runs import edited, resealed, topped_out, unpacked
from triptych import stack
from triptych.online import wire
from triptych.online.client.messages import Fetch, Fetched, Submit
from triptych.runs import replay as replays
from triptych.runs.replay import Replay
from triptych.stack.bot import BOT_HANDLING, Bot

RACES = {"sprint": 20, "attack": 20, "dig": 10, "efficiency": 10}  # and their shortest goals
OTHERS = ["marathon", "zone", "ultra", "blitz", "combo", "survival", "classic", "master", "death"]
DROP, MB, TWO_HOURS = ["+hard_drop", "-hard_drop"], 2**20, 2 * 60 * 60 * 60


def finished(game, keys=lambda game: DROP):
    while not game.over:
        game.tick(keys(game))
    return Replay.of(game)


def played(seeded, wait=0):
    """The bot runs a race, after `wait` ticks. Any other mode is topped out."""
    mode, seed, options = seeded.mode, seeded.seed, seeded.options
    if mode not in RACES:
        game = stack.new_game(mode, seed, **options)
        return finished(game, lambda game: DROP if mode != "classic" else [])
    for bot in (Bot(width=2, depth=2), Bot()):  # the quick one could lose on a rare seed
        game = stack.new_game(mode, seed, handling=BOT_HANDLING, **options)
        for _ in range(wait):
            game.tick()
        if (replay := finished(game, bot.inputs)).result["outcome"] == "won":
            break
    return replay


async def ticket(client, mode, **options):
    return await client.ask(wire.AskSeed(mode, options), wire.Seeded)


async def submit(client, seeded, replay):
    return await client.ask(Submit(seeded.ticket, replay), wire.Ranked | wire.Refusal)


async def board(client, mode, **options):
    return (await client.ask(wire.AskBoard(mode, options), wire.Board)).places


def post(server, seeded, file):
    url = server.address.url(f"/runs/{seeded.ticket}")
    proxied = {"X-Forwarded-For": "192.0.2.9"}  # so as not to spend the other tests' allowance
    return httpx.post(url, content=file, headers=proxied, trust_env=False, verify=False, timeout=60)


def refused(server, seeded, file, status=422):
    reply = post(server, seeded, replays.encode(file) if isinstance(file, Replay) else file)
    assert reply.status_code == status, reply.text
    return reply.json()["text"]


@pytest.fixture
def entrant(server, names, tmp_path):
    """A client with a ticket. Whatever is refused within, an honest run can still use it."""

    @asynccontextmanager
    async def entering(mode="marathon", **options):
        async with connected(server.address, tmp_path, names[0]) as (fox,):
            seeded = await ticket(fox, mode, **options)
            yield seeded
            assert names[0] not in [place.name for place in await board(fox, mode, **options)]
            assert post(server, seeded, replays.encode(played(seeded))).json()["best"]

    return entering


@pytest.mark.parametrize("mode", [*RACES, *OTHERS])
@in_a_loop
async def test_a_run_of_each_ranked_mode_is_entered_and_can_be_watched(
    server, names, tmp_path, mode
):
    options = {"goal": RACES[mode]} if mode in RACES else {}
    async with connected(server.address, tmp_path, names[0]) as (fox,):
        seeded = await ticket(fox, mode, **options)
        replay = played(seeded)
        ranked = await submit(fox, seeded, replay)
        assert isinstance(ranked, wire.Ranked), ranked
        assert (ranked.best, ranked.result) == (True, replay.result)
        place = (await board(fox, mode, **options))[ranked.rank - 1]
        assert (place.rank, place.name, place.result) == (ranked.rank, names[0], replay.result)
        fetched = (await fox.ask(Fetch(place.replay), Fetched)).replay
    assert fetched.run == replay.run
    assert replays.verify(fetched).result() == replay.result


@in_a_loop
async def test_a_mode_with_no_ranking_has_no_seed_and_no_board(server, names):
    async with browsing(server, names[0]) as fox:
        for mode in ("zen", "training", "battle", "cpu"):
            for ask in ("ask_seed", "ask_board"):
                assert "no leaderboard" in (await fox.ask({"type": ask, "mode": mode}))["text"]


@in_a_loop
async def test_a_board_has_each_players_best_run_and_the_highest_first(server, names, tmp_path):
    own = {"goal": 300, "pro": True}  # a board that no other test uses

    async def enter(client, keys, **options):
        seeded = await ticket(client, "marathon", **own, **options)
        game = stack.new_game("marathon", seeded.seed, **seeded.options)
        # A hard drop pays 2 a row, and a piece that falls by itself nothing.
        replay = finished(game, lambda game: keys)
        ranked = await submit(client, seeded, replay)
        return ranked.rank, ranked.of, ranked.best

    async with connected(server.address, tmp_path, *names[:3]) as (fox, owl, hare):
        assert await enter(fox, [], level=20) == (1, 1, True)
        assert await enter(owl, [], level=19) == (2, 2, True)  # a tie goes to the earlier
        beaten = (await board(fox, "marathon", **own))[1].replay
        assert await enter(owl, DROP) == (1, 2, True)
        assert await enter(owl, [], level=20) == (1, 2, False)
        assert await enter(hare, [], level=20) == (3, 3, True)
        places = await board(fox, "marathon", **own)
        assert [(p.rank, p.name, p.result["score"] > 0) for p in places] == [
            (1, names[1], True), (2, names[0], False), (3, names[2], False),
        ]  # fmt: skip
        assert await board(fox, "marathon", goal=300) == []
        assert "no such replay" in (await fox.ask(Fetch(beaten), wire.Refusal)).text
        async with browsing(server, names[3], key=host_key(server, names[3])) as host:
            await host.ask({"type": "remove", "key": owl.welcome.you.key})
        assert [place.name for place in await board(fox, "marathon", **own)] == names[0:3:2]


@in_a_loop
async def test_a_races_board_has_the_quickest_first(server, names, tmp_path):
    async with connected(server.address, tmp_path, *names[:2]) as clients:
        times = []
        for client, wait in zip(clients, (600, 0), strict=True):
            seeded = await ticket(client, "dig", pro=True)
            times += [(await submit(client, seeded, played(seeded, wait))).result["ticks"]]
        places = await board(client, "dig", pro=True)
    assert [place.result["ticks"] for place in places] == sorted(times)


@in_a_loop
async def test_an_edited_replay_is_refused_though_its_checksum_is_right(server, entrant):
    async with entrant() as seeded:
        file = replays.encode(played(seeded))
        inputs = unpacked(file)["replay"]["run"]["inputs"]
        for path, value in (
            ("result.score", 999_999),
            ("result.outcome", "won"),
            ("result.bonus", 1),
            ("fingerprint", "0" * 16),
            ("run.inputs", inputs.replace("0:", "0:+left,-left,", 1)),
            ("run.inputs", inputs.rpartition(" ")[0]),
            ("run.steps", 3),
        ):
            text = refused(server, seeded, resealed(edited(file, f"replay.{path}", value)))
            assert "altered" in text or "damaged" in text


@in_a_loop
async def test_a_run_must_have_the_seed_mode_and_options_handed_out(server, entrant):
    async with entrant() as seeded:
        for replay in (
            topped_out("marathon", seeded.seed + 1),
            topped_out("zone", seeded.seed),
            topped_out("marathon", seeded.seed, level=9),
        ):
            assert "handed out" in refused(server, seeded, replay)


@in_a_loop
async def test_practice_never_counts_even_if_it_claims_to(server, entrant):
    async with entrant() as seeded:
        marked, placed, unfinished = (stack.new_game("marathon", seeded.seed) for _ in range(3))
        marked.tick(["practice"])
        placed.place(placed.placements()[0])
        unfinished.tick(DROP)
        assert "did not reach the end" in refused(server, seeded, Replay.of(unfinished))
        for game in (
            marked,
            placed,
            stack.new_game("marathon", seeded.seed, queue="IIII"),
            stack.new_game("marathon", seeded.seed, board=["###....###"]),
        ):
            assert "practice" in refused(server, seeded, replay := finished(game))
            assert "altered" in refused(server, seeded, replace(replay, ranked=True))


@in_a_loop
async def test_a_race_that_is_topped_out_is_not_entered(server, entrant):
    async with entrant("dig") as seeded:
        assert "did not reach the end" in refused(server, seeded, topped_out("dig", seeded.seed))


@in_a_loop
async def test_a_replay_is_2_mb_and_2_hours_at_most(server, entrant):
    async with entrant() as seeded:
        for size in (2 * MB + 1, 9 * MB):
            assert "2 MB" in refused(server, seeded, bytes(size), 413)
        assert "not a Triptych replay" in refused(server, seeded, bytes(2 * MB))
        file = replays.encode(played(seeded))
        for steps, too_long in ((TWO_HOURS + 1, True), (TWO_HOURS, False)):
            text = refused(server, seeded, resealed(edited(file, "replay.run.steps", steps)))
            assert ("2 hours" in text) == too_long


@in_a_loop
async def test_a_small_file_of_millions_of_keys_is_refused_without_being_run(server, entrant):
    async with entrant() as seeded:
        keys = "0:" + "+cw,-cw," * MB + "+cw"
        file = resealed(edited(replays.encode(played(seeded)), "replay.run.inputs", keys))
        assert "more keys than hands" in refused(server, seeded, file)


@in_a_loop
async def test_rubbish_is_refused_in_one_line(server, entrant):
    async with entrant() as seeded:
        file = replays.encode(played(seeded))
        rival = unpacked(file)["replay"]["run"]["setup"]["handling"]
        for rubbish in (
            b"",
            random.Random(7).randbytes(999),
            file[:-9],
            gzip.compress(b"[" * 9999),
            resealed(edited(file, "replay.run.game", "duel")),
            resealed(edited(file, "replay.run.setup.rival", rival)),
        ):
            assert "replay" in (text := refused(server, seeded, rubbish))
            assert text.isprintable()
    assert errors(server) == []


@in_a_loop
async def test_a_ticket_is_used_once_even_by_two_at_a_time(server, names, tmp_path):
    async with connected(server.address, tmp_path, names[0]) as (fox,):
        seeded, other = await ticket(fox, "blitz"), await ticket(fox, "blitz")
        assert seeded.seed != other.seed
        file = replays.encode(replay := played(seeded))
        both = [asyncio.to_thread(post, server, seeded, file) for _ in range(2)]
        statuses = sorted(reply.status_code for reply in await asyncio.gather(*both))
        assert statuses in ([200, 422], [200, 503])  # used up, or being used
        assert "has been used" in (await submit(fox, seeded, replay)).text
        assert "not handed out" in refused(server, replace(seeded, ticket="made-up"), file)


def children_of(process):
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            if int(stat.read_text().rpartition(")")[2].split()[1]) == process.pid:
                found.append(int(stat.parent.name))
    return found


# As `sitecustomize`, it kills the first verifier once that has been given a job.
DIES_ONCE = """
import os, pathlib, sys
died = pathlib.Path(__file__).with_name("died")
if sys.orig_argv[-1].endswith("verifier") and not died.exists():
    died.touch()
    os.read(0, 1)
    os.kill(os.getpid(), 9)
"""


@in_a_loop
async def test_a_verifier_that_dies_is_replaced_and_costs_no_ticket(tmp_path, monkeypatch):
    require(Path("/proc/self/stat").exists(), "needs /proc, to find the server's child")
    (tmp_path / "sitecustomize.py").write_text(DIES_ONCE)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with serving(tmp_path / "server") as server:
        async with connected(server.address, tmp_path, "Fox") as (fox,):
            seeded = await ticket(fox, "blitz")
            fox.send(Submit(seeded.ticket, replay := played(seeded)))
            assert "could not run the replay" in (await fox.next(wire.Refusal)).text
            assert (await submit(fox, seeded, replay)).rank == 1
            (idle,) = children_of(server.process)
            os.kill(idle, signal.SIGKILL)
            await until(lambda: not children_of(server.process))
            seeded = await ticket(fox, "blitz")
            assert (await submit(fox, seeded, played(seeded))).rank == 1
        assert [line["event"] for line in errors(server)] == ["verifier_failed"]
