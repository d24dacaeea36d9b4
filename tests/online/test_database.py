"""Migrations, and databases that cannot be used."""

import socket
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext

from tests.support.command import refusal, triptych
from triptych.core.errors import TriptychError
from triptych.online.server.storage.database import Database
from triptych.online.server.storage.schema import METADATA


def test_the_migrations_make_the_tables_that_the_code_uses(database, tmp_path):
    with closing(Database(database, tmp_path / "server.db")) as db, db.begin() as connection:
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        assert compare_metadata(context, METADATA) == []
        for table in METADATA.tables.values():  # which Alembic does not compare
            key = sa.inspect(connection).get_pk_constraint(table.name)["constrained_columns"]
            assert key == table.primary_key.columns.keys()


def test_opening_it_again_keeps_what_it_holds(database, tmp_path):
    for offer in ("first", "second"):
        with closing(Database(database, tmp_path / "server.db")) as db:
            assert db.setting("id", offer) == "first"


def test_a_database_of_the_first_revision_keeps_every_row_and_gains_receipts(database, tmp_path):
    url = database or f"sqlite:///{tmp_path / 'club.db'}"
    config, old = Config(), sa.MetaData()
    config.set_main_option("script_location", "triptych.online.server.storage:migrations")
    rows = {
        "settings": {"name": "stakes", "value": "false"},
        "ratings": {"kind": "duel", "player": "KEY", "rating": 1516, "played": 1},
        "kept": {"kind": "Note", "game": "GAME", "number": 1, "value": '"é"'},
        "replays": {"id": "1f", "file": b"\x1f\x8b"},
        "tickets": {
            "id": "t", "player": "KEY", "issued": 1.5,
            "terms": '{"type":"seeded","mode":"blitz","options":{},"seed":7,"ticket":"t"}',
        },
    }  # fmt: skip
    engine = sa.create_engine(url.replace("postgresql", "postgresql+psycopg", 1))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "0001")
        old.reflect(connection)
        for name, row in rows.items():
            connection.execute(sa.insert(old.tables[name]).values(row))
    engine.dispose()
    assert "receipts" not in old.tables

    with closing(Database(url, tmp_path)) as db:
        for name, row in rows.items():
            assert [found._asdict() for found in db.rows(sa.select(old.tables[name]))] == [row]
        assert db.rows(sa.select(METADATA.tables["kept"].c.checksum)) != [(None,)]
        with db.begin() as connection:
            assert compare_metadata(MigrationContext.configure(connection), METADATA) == []


def test_one_from_a_newer_triptych_is_refused_in_a_line(database, tmp_path):
    url = database or f"sqlite:///{tmp_path / 'club.db'}"
    with closing(Database(url, tmp_path)) as db:
        db.change(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    done = triptych("serve", "--port", 0, "--database", url, env={"TRIPTYCH_HOME": str(tmp_path)})
    assert "newer Triptych" in refusal(done, 1)


@pytest.mark.parametrize(
    "url",
    [
        "club:hunter2",
        "mysql://club:hunter2@127.0.0.1:{port}/club",
        "postgresql://club:hunter2@127.0.0.1:{port}/club",
        "postgresql://club:hunter2@127.0.0.1:{port}x/club",
        "postgresql://club:hunter2@127.0.0.1:{port}/club?colour=blue",
        "postgresql://club:hunter2@127.0.0.1:{port}/club?host=127.0.0.1&port=x",
        "postgresql://club:me@hunter2@127.0.0.1:{port}/club",
        "sqlite://",
        "sqlite://club:hunter2@127.0.0.1:{port}/{folder}/club.db",
        "sqlite:///{folder}",
        "sqlite:///{folder}/missing/club.db",
        "sqlite:///{folder}/club.db?timeout=x",
        "sqlite:///{folder}/notes.txt",
    ],
)
def test_a_bad_address_is_refused_in_a_line_with_no_password(tmp_path, url):
    (tmp_path / "notes.txt").write_text("This is no database.\n" * 20)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(TriptychError) as refused:
            Database(url.format(port=deaf.getsockname()[1], folder=tmp_path), tmp_path / "unused")
    assert str(refused.value).isprintable()
    assert "hunter2" not in str(refused.value)


def test_a_password_with_an_at_sign_is_told_how_to_write_it(tmp_path):
    with pytest.raises(TriptychError, match="%40"):
        Database("postgresql://club:me@hunter2@127.0.0.1/club", tmp_path / "unused")


def test_the_command_names_a_missing_database_but_not_the_password(postgres, tmp_path):
    url = postgres.replace("@", ":hunter2@") + "nowhere"
    done = triptych("serve", "--port", 0, "--database", url, env={"TRIPTYCH_HOME": str(tmp_path)})
    assert '"nowhere" does not exist' in refusal(done, 1)
    assert "hunter2" not in done.stderr
