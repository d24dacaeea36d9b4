"""A backup of a server that is running, restored somewhere else."""

import asyncio
from contextlib import ExitStack

from tests.support.command import output, triptych
from tests.support.online import connected, in_a_loop, serving
from tests.support.online_duels import (
    STAKE,
    STAKED,
    answer,
    begin,
    cluster_of,
    ending,
    fees,
    fund,
    gains,
    move,
    take_turns,
)
from triptych.online import wire
from triptych.online.client.messages import Lost
from triptych.runs import replay as replays


async def command(home, *arguments):
    output(await asyncio.to_thread(triptych, *arguments, env={"TRIPTYCH_HOME": str(home)}))


@in_a_loop
async def test_a_staked_match_is_played_on_from_a_backup_of_its_live_server(tmp_path):
    file, new = tmp_path / "backup.zip", tmp_path / "new"
    with ExitStack() as servers:
        first = servers.enter_context(serving(tmp_path / "old"))
        cluster = cluster_of(first)
        async with connected(first.address, tmp_path, "Fox", "Owl") as (x, o):
            fund(cluster, x, o)
            await begin(x, o, STAKED)
            await take_turns(x, o, (0, 0), (1, 0))
            await move(x, "pick:0.1", o)

            await command(first.home, "backup", file)
            await command(new, "restore", file)
            first.kill()
            again = serving(new, port=first.address.port)
            second = await asyncio.to_thread(servers.enter_context, again)
            for client in (x, o):
                for news in (Lost, wire.Welcome, wire.DuelState):
                    await client.next(news)
            await answer(x, o)
            await take_turns(o, x, (1, 1), (0, 2))

            assert replays.verify(await ending(x, o)).match.rows == ("XXX", "OO.", "...")
        assert gains(cluster, x, o) == [19_500_000 - STAKE - fees(turns=3), -STAKE - fees(turns=2)]
        assert [line for line in second.log() if line["level"] == "error"] == []
