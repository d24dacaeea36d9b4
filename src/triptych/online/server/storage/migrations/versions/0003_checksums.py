"""A checksum beside each value that holds a question's key."""

import sqlalchemy as sa
from alembic import op

from triptych.store.sqlite_damage import row_checksum

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    connection = op.get_bind()
    for name, column in (("rooms", "state"), ("kept", "value"), ("receipts", "value")):
        op.add_column(name, sa.Column("checksum", sa.BigInteger))
        table = sa.Table(name, sa.MetaData(), autoload_with=connection)
        for text, *key in connection.execute(sa.select(table.c[column], *table.primary_key)).all():
            row = sa.update(table).where(sa.tuple_(*table.primary_key) == tuple(key))
            connection.execute(row.values(checksum=row_checksum([text])))
