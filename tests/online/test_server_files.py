"""The server's files after a kill, half copied, damaged, and on a disk that is full."""

import asyncio
import random
import re
import shutil
import sqlite3
import sys
from contextlib import ExitStack, closing

import httpx
import pytest

from tests.support.browser import browsing, errors, until
from tests.support.command import PATIENCE, refusal, triptych
from tests.support.online import connected, in_a_loop, serving
from tests.support.online_duels import FREE, STAKED, begin, ending, move, overview, turn
from tests.support.sqlite_files import wipe_free_space
from triptych.core.errors import TriptychError
from triptych.online import wire
from triptych.online.server.config import Config
from triptych.online.server.contents import check_contents
from triptych.online.server.startup import open_hub
from triptych.online.server.storage.database import Database
from triptych.online.wire import FIRST_KINDS

DATABASE, CHAIN = "server/server.db", "server/chain.db"
RATINGS = [("Owl", 1516), ("Fox", 1484)]
BACK_TO_FIRST_REVISION = """
    ALTER TABLE rooms ADD first TEXT; ALTER TABLE rooms ADD second TEXT;
    CREATE INDEX ix_rooms_first ON rooms (first); CREATE INDEX ix_rooms_second ON rooms (second);
    UPDATE rooms SET first = a.player, second = b.player, info = json_set(info, '$.seats',
        json_array(json_object('key', a.player, 'name', a.name),
                   json_object('key', b.player, 'name', b.name)))
        FROM room_members a, room_members b
        WHERE (a.room, a.seat, b.room, b.seat) = (code, 0, code, 1);
    UPDATE rooms SET state = json_set(state, '$.format', 1, '$.ready', json('[true, true]'),
        '$.terms', json_extract(info, '$.terms'), '$.seats', json_extract(info, '$.seats'));
    CREATE TABLE old (id TEXT NOT NULL PRIMARY KEY, title TEXT NOT NULL, first TEXT NOT NULL,
        second TEXT NOT NULL, winner INTEGER, change INTEGER NOT NULL, ended DOUBLE NOT NULL);
    INSERT INTO old SELECT id, title, a.player, b.player, a.place - 1, a.change, ended
        FROM matches, match_players a, match_players b
        WHERE (a.match, a.seat, b.match, b.seat) = (id, 0, id, 1);
    DROP TABLE matches; ALTER TABLE old RENAME TO matches;
    CREATE INDEX ix_matches_first ON matches (first);
    CREATE INDEX ix_matches_second ON matches (second);
    DROP TABLE room_members; DROP TABLE match_players; ALTER TABLE rooms DROP kind;
    DROP TABLE receipts; ALTER TABLE rooms DROP checksum; ALTER TABLE kept DROP checksum;
    DROP TABLE party_inputs; DROP TABLE party_pictures; DROP TABLE party_result_files;
    DROP TABLE party_results; DROP TABLE parties; DROP TABLE pack_parts;
    UPDATE alembic_version SET version_num = '0001';
"""


@pytest.fixture(scope="module")
def killed(tmp_path_factory):
    """The data folder of a server that was killed with a result, a seed and two open duels."""
    home = tmp_path_factory.mktemp("killed")

    async def play(server):
        async with connected(server.address, home, "Fox", "Owl") as (x, o):
            await begin(x, o)
            await move(x, "resign:X")
            await ending(x, o)
            await x.ask(wire.AskSeed("sprint"), wire.Seeded)
        for terms in (STAKED, FREE):
            async with connected(server.address, home, "Fox", "Owl") as (x, o):
                await begin(x, o, terms)
                await turn(x, (1, 1), o)
        server.kill()

    with serving(home) as server:
        asyncio.run(play(server))
    return home


@pytest.fixture
def home(killed, tmp_path):
    return shutil.copytree(killed, tmp_path / "home")


def opened(home, closing_, **options):
    return open_hub(Config(home, **options), "http://127.0.0.1:1", closing_)


def ratings(home, **options):
    with ExitStack() as closing_:
        table = opened(home, closing_, **options).services.results.table("duel", "")
    return [(row.name, row.rating) for row in table]


def files_in(home):
    return {path.name: path.read_bytes() for path in home.glob("server/*.db")}


def assert_refused(home, words, **options):
    before = files_in(home)
    for _ in range(2):  # the first try must leave nothing that lets the second by
        with pytest.raises(TriptychError, match=words):
            ratings(home, **options)
    assert files_in(home) == before


def leave_in_a_log(path):
    """Put a database as a kill left the first release's: one page, and the rest in `-wal`."""
    source = path.rename(path.with_name("source"))
    live = path.with_name("live")
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(live)) as new:
        new.execute("PRAGMA journal_mode = WAL")
        old.backup(new)
        shutil.copy(live, path)
        shutil.copy(f"{live}-wal", f"{path}-wal")
    assert path.stat().st_size == 4096


def test_a_copy_of_the_database_alone_is_whole_after_a_kill(killed, tmp_path):
    with closing(sqlite3.connect(shutil.copy(killed / DATABASE, tmp_path))) as copy:
        assert sorted(copy.execute("SELECT rating FROM ratings")) == [(1484,), (1516,)]
        states = [state for (state,) in copy.execute("SELECT state FROM rooms")]
    assert any("answer:" in (state or "") for state in states)  # the very last write


def test_a_database_whose_data_is_in_its_log_opens_whole_and_is_then_one_file(home):
    leave_in_a_log(home / DATABASE)
    assert ratings(home) == RATINGS
    assert not list(home.glob(f"{DATABASE}-*"))


def test_such_a_database_without_its_log_is_refused(home):
    leave_in_a_log(home / DATABASE)
    (home / f"{DATABASE}-wal").unlink()
    assert_refused(home, "server.db is empty")


@pytest.mark.parametrize("name", [DATABASE, CHAIN])
@pytest.mark.parametrize("state", ["missing", "empty"])
def test_one_file_without_the_other_is_refused(home, name, state):
    for path in home.glob(f"{name}*"):
        path.unlink()
    if state == "empty":
        (home / name).touch()
    assert_refused(home, f"{name.partition('/')[2]} is {state}")


def test_a_database_that_does_not_record_its_chain_needs_one_too(home):
    with closing(sqlite3.connect(home / DATABASE)) as db, db:
        db.execute("DELETE FROM settings WHERE name = 'embedded_chain'")
    (home / CHAIN).unlink()
    assert_refused(home, "chain.db is missing")


def test_another_servers_chain_is_refused(home, tmp_path):
    assert ratings(tmp_path / "other") == []
    for path in home.glob(f"{CHAIN}*"):
        path.unlink()
    shutil.copy(tmp_path / "other" / CHAIN, home / CHAIN)
    with pytest.raises(TriptychError, match="another server's"):
        ratings(home)


def test_a_chain_whose_database_is_elsewhere_and_lost_is_refused(home, database):
    (home / DATABASE).unlink()
    url = database or f"sqlite:///{home / 'club.db'}"
    assert_refused(home, "a server has run here", database=url)


def test_a_host_can_move_to_a_new_database_and_a_backup_is_told_where(home, tmp_path):
    assert ratings(home, database=f"sqlite:///{tmp_path / 'club.db'}") == []
    assert (home / "server/database.txt").read_text() == f"SQLite at {tmp_path / 'club.db'}\n"
    assert ratings(home) == RATINGS
    assert not (home / "server/database.txt").exists()


def test_a_lost_chain_can_be_given_up_with_its_stakes_and_nothing_else(home):
    for path in home.glob(f"{CHAIN}*"):
        path.unlink()
    assert ratings(home, new_chain=True) == RATINGS
    with ExitStack() as closing_:
        services = opened(home, closing_).services
        (fox,) = (m.person for m in services.players.members() if m.person.name == "Fox")
        left = services.directory.rooms_of(fox.key, FIRST_KINDS)
    assert [room.terms.stake for room in left if room.phase == "playing"] == [0]


async def use_everything(hub):
    rooms, services = hub.rooms, hub.services
    await rooms.adopt_orphans()
    for room in rooms.here.values():
        await room.activity.settle()
    for member in services.players.members():
        services.players.admit(member.person)
        services.players.memory(member.person.key)
        services.results.finished(member.person.key, FIRST_KINDS)
        wire.encode(services.directory.rooms_of(member.person.key, FIRST_KINDS))
    await rooms.shut_down()


@pytest.mark.parametrize("flips", [25, pytest.param(600, marks=pytest.mark.long)])
def test_after_any_flipped_bit_it_works_or_is_refused_and_left_as_it_is(home, flips):
    path, rng, refused = home / DATABASE, random.Random(flips), 0
    sound = path.read_bytes()
    used = [at for at, byte in enumerate(sound) if byte]
    for at in rng.sample(used, flips):
        data = bytearray(sound)
        data[at] ^= 1 << rng.randrange(8)
        path.write_bytes(data)
        try:
            with ExitStack() as closing_:
                asyncio.run(use_everything(opened(home, closing_, new_chain=True)))
        except TriptychError as error:
            assert "server.db is damaged" in str(error), at  # noqa: PT017
            assert path.read_bytes() == data, at
            refused += 1
    assert refused


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE settings SET value = '\"x\"' WHERE name = 'house'",
        "UPDATE settings SET value = 'true' WHERE name = 'packs'",
        "UPDATE players SET name = CAST(x'ff' AS TEXT)",
        "UPDATE ratings SET rating = 'many'",
        "UPDATE rooms SET state = replace(state, 'pick:1.1', 'pick:1.9')",
        "UPDATE rooms SET info = replace(info, 'classic', 'clbssic')",
        "UPDATE kept SET value = replace(value, 'salt', 'salu')",
        "UPDATE kept SET value = replace(value, 'easy', 'eAsy')",
        "UPDATE kept SET value = replace(value, 'verdict', 'verdicu')",
        "ALTER TABLE matches RENAME winner TO winnes",
    ],
)
def test_damage_that_sqlite_cannot_see_is_found_and_not_even_a_log_is_folded_in(home, change):
    with closing(sqlite3.connect(home / DATABASE)) as db:
        db.executescript(f"{BACK_TO_FIRST_REVISION} {change}")
    leave_in_a_log(home / DATABASE)
    assert_refused(home, "server.db is damaged")


@pytest.mark.parametrize("holder", [rb'"script":.*?', rb'\{"question":\{"text":.*?'])
def test_a_flipped_bit_in_a_questions_key_is_found(home, holder):
    wipe_free_space(path := home / DATABASE)
    data = bytearray(path.read_bytes())
    data[re.search(holder + rb'"right":(\d)', data, re.DOTALL).start(1)] ^= 1
    path.write_bytes(data)
    assert_refused(home, "server.db is damaged")


def test_a_database_from_before_checksums_is_given_them(home):
    with closing(sqlite3.connect(home / DATABASE)) as db:
        db.executescript(BACK_TO_FIRST_REVISION)
    assert ratings(home) == ratings(home) == RATINGS


def scramble(path):
    """Flip a bit in every 97th byte, in place. Returns what the file then holds."""
    with closing(sqlite3.connect(path)) as db, path.open("r+b") as file:
        db.execute("BEGIN EXCLUSIVE")  # so that no commit is half done
        data = bytearray(file.read())
        data[200::97] = (byte ^ 4 for byte in data[200::97])
        file.seek(0)
        file.write(data)
    return data


def test_the_command_names_a_damaged_database_in_a_line(home):
    data = scramble(home / DATABASE)
    line = refusal(triptych("serve", "--port", 0, env={"TRIPTYCH_HOME": str(home)}), 1)
    assert "server.db is damaged, and was left as it is; restore a backup" in line
    assert (home / DATABASE).read_bytes() == data


@in_a_loop
async def test_damage_while_it_runs_ends_the_server_with_a_line(home):
    with serving(home) as server:
        async with browsing(server, "Wren") as wren:
            data = scramble(home / DATABASE)
            await wren.send({"type": "look"})
            assert await wren.dismissal("closing") == "the server's database is damaged"
        assert await asyncio.to_thread(server.process.wait, PATIENCE) == 1
        *logged, last = server.log_file.read_text().splitlines()
    assert last.startswith(f"triptych: {home / DATABASE} is damaged")
    assert not [line for line in logged if "error" in line]
    assert (home / DATABASE).read_bytes() == data


def test_damage_that_the_file_system_shows_no_sign_of_stops_all_writing(home):
    with closing(Database("", home / DATABASE, None, check_contents)) as database:
        database.set("packs", {"not": "a list"})
        before = files_in(home)
        for use in (lambda: database.setting("packs", [""]), lambda: database.set("stakes", True)):
            with pytest.raises(wire.Denied, match="database is damaged"):
                use()
    assert files_in(home) == before


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
@in_a_loop
async def test_a_server_that_cannot_write_says_so_and_recovers(home):
    import resource

    def health():
        reply = httpx.get(server.address.url("/healthz"), trust_env=False, verify=False)
        return reply.status_code, reply.json()["status"], reply.json()["why"]

    with serving(home) as server:
        limit, any_size = resource.RLIMIT_FSIZE, resource.RLIM_INFINITY
        resource.prlimit(server.process.pid, limit, (4096, any_size))  # which the log is within
        status, word, why = health()
        assert (status, word, "cannot read or write its database" in why) == (503, "failing", True)
        async with browsing(server) as wren:
            await wren.send(wren.hello("Wren"))
            assert await wren.dismissal("closing") == why
        assert [line["event"] for line in errors(server)] == ["unhealthy"]

        resource.prlimit(server.process.pid, limit, (any_size, any_size))
        async with connected(server.address, home, "Fox") as (fox,):
            assert len((await overview(fox)).mine) == 2
        await until(lambda: health() == (200, "ok", ""))


def test_a_full_disk_is_named(home, monkeypatch):
    with ExitStack() as closing_:
        services = opened(home, closing_).services
        assert services.health.check() == ""
        usage = shutil.disk_usage(home)._replace(free=4096)
        monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
        assert services.health.check() == "the server's disk is full"

        with services.database.begin() as connection:
            connection.exec_driver_sql("PRAGMA max_page_count = 1")  # so it can grow no further
        with pytest.raises(wire.Denied, match="the server's disk is full"):
            services.database.set("id", "x" * 100_000)
