"""The receipts of staked duels, for players who were away at the end."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "receipts",
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("first", sa.Text, nullable=False, index=True),
        sa.Column("second", sa.Text, nullable=False, index=True),
        sa.Column("ended", sa.Double, nullable=False),
        sa.Column("value", sa.Text, nullable=False),
    )
