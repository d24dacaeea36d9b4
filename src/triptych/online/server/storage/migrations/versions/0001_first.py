"""The first tables."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


_Kind = type[sa.types.TypeEngine[Any]]


def _key(name: str, kind: _Kind = sa.Text) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False)


def _needed(
    name: str, kind: _Kind = sa.Text, *, index: bool = False, unique: bool = False
) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, index=index, unique=unique)


def upgrade() -> None:
    op.create_table("settings", _key("name"), _needed("value"))
    op.create_table(
        "players", _key("key"), _needed("name"), _needed("folded", unique=True),
        _needed("removed", sa.Boolean), _needed("seen", sa.Double), sa.Column("memory", sa.Text),
    )  # fmt: skip
    op.create_table("processes", _key("url"), _needed("genesis"), _needed("beat", sa.Double))
    op.create_table(
        "rooms", _key("code"), _needed("process"), sa.Column("first", sa.Text, index=True),
        sa.Column("second", sa.Text, index=True), _needed("listed", sa.Boolean),
        sa.Column("quick", sa.Text), _needed("info"), sa.Column("state", sa.Text),
        _needed("changed", sa.Double),
    )  # fmt: skip
    op.create_table(
        "kept", _key("kind"), _key("game"), _key("number", sa.BigInteger), _needed("value")
    )
    op.create_table("replays", _key("id"), _needed("file", sa.LargeBinary))
    op.create_table(
        "matches", _key("id"), _needed("title"), _needed("first", index=True),
        _needed("second", index=True), sa.Column("winner", sa.Integer),
        _needed("change", sa.Integer), _needed("ended", sa.Double),
    )  # fmt: skip
    op.create_table(
        "ratings", _key("kind"), _key("player"), _needed("rating", sa.Integer),
        _needed("played", sa.Integer),
    )  # fmt: skip
    op.create_table(
        "tickets", _key("id"), _needed("player", index=True), _needed("terms"),
        _needed("issued", sa.Double),
    )  # fmt: skip
    op.create_table(
        "bests", _key("board"), _key("player"), _needed("standing", sa.BigInteger),
        _needed("result"), _needed("replay"), _needed("entered", sa.Double),
    )  # fmt: skip
    op.create_index("ix_bests_order", "bests", ["board", "standing", "entered"])
