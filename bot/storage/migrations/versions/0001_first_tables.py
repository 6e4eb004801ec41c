"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "issuebot_issues",
        sa.Column("issue", sa.Text, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("memory", sa.JSON, nullable=False),
    )
    op.create_table(
        "issuebot_repositories",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("live_since", sa.Double),
        sa.Column("next_poll", sa.Double, nullable=False),
        sa.Column("cursor", sa.JSON),
    )
    op.create_table(
        "issuebot_failures",
        sa.Column("subject", sa.Text, primary_key=True),
        sa.Column("cause", sa.Text, primary_key=True),
        sa.Column("error", sa.Text, nullable=False),
        sa.Column("failed_at", sa.Double, nullable=False),
    )
    op.create_table(
        "issuebot_counters",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "issuebot_slots",
        sa.Column("turn", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
    )
