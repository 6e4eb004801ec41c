"""Repositories by their ids, and when each slot was reserved.

Only a forge knows an id, so `Directory` ties what was stored by name to it at the first look.
"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "issuebot_identities",
        sa.Column("identity", sa.Text, primary_key=True),
        sa.Column("repo", sa.Text, nullable=False),
        sa.Column("home", sa.Text, nullable=False, unique=True),
    )
    op.create_table(
        "issuebot_names",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("identity", sa.Text, nullable=False),
    )
    op.add_column("issuebot_repositories", sa.Column("served", sa.Boolean))
    op.add_column("issuebot_slots", sa.Column("reserved", sa.Double))
    op.execute("UPDATE issuebot_slots SET reserved = at")
