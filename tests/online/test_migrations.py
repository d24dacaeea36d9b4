"""The release's database, and the same at later revisions, on SQLite and on PostgreSQL."""

import json
import shutil

import msgspec
import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from tests.support.browser import errors
from tests.support.needs import CHECKOUT
from tests.support.online import connected, in_a_loop, serving
from tests.support.online_duels import ending, move, overview, until
from triptych.online import wire
from triptych.runs import replay as replays


def copy_released(file, url, revision):
    """Put the rows of the release's file in an empty database, and migrate it that far."""
    config, tables = Config(), sa.MetaData()
    config.set_main_option("script_location", "triptych.online.server.storage:migrations")
    urls = f"sqlite:///{file}", url.replace("postgresql", "postgresql+psycopg", 1)
    source, target = (sa.create_engine(each, poolclass=sa.NullPool) for each in urls)
    with source.begin() as old, target.begin() as new:
        config.attributes["connection"] = new
        command.upgrade(config, "0001")
        tables.reflect(new, only=lambda name, _: name not in ("alembic_version", "processes"))
        for table in tables.tables.values():
            for row in old.execute(sa.select(table)):
                new.execute(sa.insert(table).values(row._asdict()))
        command.upgrade(config, revision)


@pytest.mark.parametrize("revision", [pytest.param("0001", marks=pytest.mark.long), "0003"])
@in_a_loop
async def test_results_ratings_and_open_duels_come_through(tmp_path, database, revision):
    shutil.unpack_archive(CHECKOUT / "tests/release/683f074.zip", tmp_path)
    home, url = tmp_path / "home", database or f"sqlite:///{tmp_path / 'club.db'}"
    stored = json.loads((tmp_path / "facts.json").read_text("utf-8"))["server"]
    copy_released(home / "server/server.db", url, revision)

    with serving(home, database=url) as server:
        async with connected(server.address, home, "Fox", "Wren") as clients:
            seen = json.loads(msgspec.json.encode(await overview(clients[0])))
            assert (seen["ratings"], seen["finished"]) == (stored["ratings"], stored["finished"])
            for client, duel in zip(clients, stored["duels"], strict=True):
                (room,) = (r for r in (await overview(client)).mine if r.code == duel["code"])
                assert (room.seats[0], len(room.seats)) == (client.welcome.you, 2)
                client.send(wire.Join(room.code))
                await until(lambda client=client: client.view)
                assert (client.view.moves, client.place.ready) == (duel["moves"], (True, True))
                await move(client, f"answer:{duel['key']}")
                assert replays.verify(await ending(client)).match.rows == ("XXX", "OO.", "...")
            assert clients[1].view.receipt.payouts == (19_500_000, 0)
        assert errors(server) == []
