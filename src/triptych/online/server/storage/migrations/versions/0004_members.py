"""A row for each member of a room and each player of a match, in place of `first` and `second`."""

import json

import sqlalchemy as sa
from alembic import op

from triptych.store.sqlite_damage import row_checksum

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    _move_members()
    _move_players()
    for name, more in (("rooms", ()), ("matches", ("winner", "change"))):
        with op.batch_alter_table(name) as table:
            table.alter_column("kind", nullable=False)
            table.drop_index(f"ix_{name}_first")
            table.drop_index(f"ix_{name}_second")
            for column in ("first", "second", *more):
                table.drop_column(column)


def _with_kind(name: str) -> sa.Table:
    op.add_column(name, sa.Column("kind", sa.Text))
    return sa.Table(name, sa.MetaData(), autoload_with=op.get_bind())


def _move_members() -> None:
    db, rooms = op.get_bind(), _with_kind("rooms")
    members = op.create_table(
        "room_members",
        sa.Column("room", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("player", sa.Text, nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("ready", sa.Boolean, nullable=False),
        sa.Column("checksum", sa.BigInteger, nullable=False),
    )
    for room in db.execute(sa.select(rooms)).all():
        seating = json.loads(room.state or room.info)
        kind = "battle" if seating["terms"]["mode"] == "battle" else "duel"
        for seat, person in enumerate(seating["seats"]):
            if person:
                ready = bool(room.state and seating["ready"][seat])
                row = room.code, seat, person["key"], person["name"], ready
                db.execute(sa.insert(members).values((*row, row_checksum(row))))
        # A row that was damaged keeps its wrong checksum, so that the damage is still found.
        sound = room.checksum == row_checksum([room.state])
        checksum = row_checksum([kind, room.info, room.state]) if sound else room.checksum
        db.execute(sa.update(rooms).filter_by(code=room.code).values(kind=kind, checksum=checksum))


def _move_players() -> None:
    matches = _with_kind("matches")
    players = op.create_table(
        "match_players",
        sa.Column("match", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("player", sa.Text, nullable=False, index=True),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("change", sa.Integer, nullable=False),
    )
    for seat, key, change in ((0, "first", matches.c.change), (1, "second", -matches.c.change)):
        place = sa.case((matches.c.winner == 1 - seat, 2), else_=1)
        rows = sa.select(matches.c.id, sa.literal(seat), matches.c[key], place, change)
        op.execute(sa.insert(players).from_select(players.c.keys(), rows))
    kind = sa.case((matches.c.title == "Stack battle", "battle"), else_="duel")
    op.execute(sa.update(matches).values(kind=kind))
