"""Which version of the terms each issue of the index has."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    column = sa.Column("terms", sa.Integer, nullable=False, server_default="1")
    op.add_column("issuebot_indexed", column)
