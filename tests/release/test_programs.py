"""Programs written for the release keep working: its docs' examples, and its own client."""

import asyncio
import doctest
import json
import os
import sys
from pathlib import Path

import pytest

from tests.support.command import output, python, run
from tests.support.online import connected, in_a_loop, serving
from tests.support.online_duels import FREE, STAKED, configured, ending, turn, until
from triptych.online import wire


@pytest.mark.parametrize("page", ["api.md", "bots.md"])
def test_the_examples_in_the_released_docs_run_as_shown(release, tmp_path, monkeypatch, page):
    monkeypatch.chdir(tmp_path)
    file = release / "docs" / page
    found = doctest.testfile(str(file), module_relative=False, encoding="utf-8")

    assert (found.failed, found.attempted) == (0, file.read_text("utf-8").count(">>> "))


@pytest.mark.long
@pytest.mark.parametrize("name", ["stack_bot", "duel_agent", "train"])
def test_the_released_example_programs_run(release, tmp_path, name):
    script = release / "examples" / f"{name}.py"
    code = f"import os, runpy; os.chdir({str(tmp_path)!r}); "
    output(python("-c", code + f"runpy.run_path({str(script)!r}, run_name='__main__')"))

    assert len(list(tmp_path.glob("*.replay"))) == 1


async def win_as_x(client):
    for moves, cell in ((0, (0, 0)), (4, (0, 1)), (8, (0, 2))):
        await until(lambda moves=moves: client.view and len(client.view.moves) == moves)
        await turn(client, cell)
    await ending(client)


@in_a_loop
async def test_the_released_client_duels_a_new_one_and_is_told_to_update_for_stack(
    release, tmp_path
):
    script = Path(__file__).with_name("as_released") / "client.py"
    paths = {"PYTHONPATH": os.pathsep.join(map(str, (release / "src", release)))}
    with serving(tmp_path / "server") as server:
        async with configured(server), connected(server.address, tmp_path, "Fox", "Owl") as hosts:
            codes = []
            for host, terms in zip(hosts, (FREE, STAKED), strict=True):
                codes.append((await host.ask(wire.Create(terms), wire.InRoom)).room.code)
                host.send(wire.Ready(host.place.room.terms))
            command = sys.executable, script, server.address, tmp_path / "old", *codes
            winning = asyncio.gather(*map(win_as_x, hosts))
            said = json.loads(output(await asyncio.to_thread(run, *command, env=paths)))
            await winning

    rows = ["XXX", "OO.", "..."]
    assert (said["duels"], said["finished"]) == ([[rows, None], [rows, 0]], 2)
    assert ["update Triptych" in text for text in said["refusals"]] == [True] * 3
