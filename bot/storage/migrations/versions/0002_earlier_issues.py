"""The index of earlier issues."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "issuebot_indexed",
        sa.Column("repository", sa.Text, primary_key=True),
        sa.Column("number", sa.Text, primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("closed", sa.Boolean, nullable=False),
        sa.Column("opened", sa.Double, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("checked", sa.Double, nullable=False),
        sa.Column("thorough", sa.Boolean, nullable=False),
        sa.Column("fingerprint", sa.Text, nullable=False),
    )
    op.create_table(
        "issuebot_postings",
        sa.Column("term", sa.BigInteger, primary_key=True),
        sa.Column("opened", sa.Double, primary_key=True),
        sa.Column("number", sa.Text, primary_key=True),
        sa.Column("share", sa.Double, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "issuebot_terms",
        sa.Column("term", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("issues", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
