"""Our tables. They change only through `migrations/`. Times are seconds since the epoch."""

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

metadata = sa.MetaData()

#: What the bot did on each issue. It holds none of a reporter's text.
issues = sa.Table(
    "issuebot_issues",
    metadata,
    sa.Column("issue", sa.Text, primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("memory", sa.JSON, nullable=False),
)

#: When each served name first went live, and how far catch-up has read.
repositories = sa.Table(
    "issuebot_repositories",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("live_since", sa.Double),
    sa.Column("next_poll", sa.Double, nullable=False),
    sa.Column("cursor", sa.JSON),
    sa.Column("served", sa.Boolean),
)

#: Each repository by `forge:id`. The other tables know it by `home`, which never changes.
identities = sa.Table(
    "issuebot_identities",
    metadata,
    sa.Column("identity", sa.Text, primary_key=True),
    sa.Column("repo", sa.Text, nullable=False),
    sa.Column("home", sa.Text, nullable=False, unique=True),
)

#: The repository that last had each name.
names = sa.Table(
    "issuebot_names",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("identity", sa.Text, nullable=False),
)

#: Jobs that gave up, and other faults that `issuebot status` should show.
failures = sa.Table(
    "issuebot_failures",
    metadata,
    sa.Column("subject", sa.Text, primary_key=True),
    sa.Column("cause", sa.Text, primary_key=True),
    sa.Column("error", sa.Text, nullable=False),
    sa.Column("failed_at", sa.Double, nullable=False),
)

#: Whose turn it is, the heartbeat of each process, and the edition of each repository's answers.
counters = sa.Table(
    "issuebot_counters",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("value", sa.BigInteger, nullable=False),
)

#: When each recent or coming GitHub comment may be posted.
slots = sa.Table(
    "issuebot_slots",
    metadata,
    sa.Column("turn", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("reserved", sa.Double),
)

#: The index of earlier issues. Of an issue's text, only the title is readable, its secrets masked.
indexed = sa.Table(
    "issuebot_indexed",
    metadata,
    sa.Column("repository", sa.Text, primary_key=True),
    sa.Column("number", sa.Text, primary_key=True),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("closed", sa.Boolean, nullable=False),
    sa.Column("opened", sa.Double, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("checked", sa.Double, nullable=False),
    sa.Column("thorough", sa.Boolean, nullable=False),
    sa.Column("fingerprint", sa.Text, nullable=False),
    sa.Column("terms", sa.Integer, nullable=False, server_default="1"),
)

#: Which issues have each hashed term. Every column is in the key, so a search reads the key alone.
postings = sa.Table(
    "issuebot_postings",
    metadata,
    sa.Column("term", sa.BigInteger, primary_key=True),
    sa.Column("opened", sa.Double, primary_key=True),
    sa.Column("number", sa.Text, primary_key=True),
    sa.Column("share", sa.Double, primary_key=True),
    sqlite_with_rowid=False,
)

#: How many issues have each hashed term.
terms = sa.Table(
    "issuebot_terms",
    metadata,
    sa.Column("term", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("issues", sa.Integer, nullable=False),
    sqlite_with_rowid=False,
)

#: What maintainers asked to have remembered, ready to be posted again. A refusal has no text.
answers = sa.Table(
    "issuebot_answers",
    metadata,
    sa.Column("repository", sa.Text, primary_key=True),
    sa.Column("number", sa.Text, primary_key=True),
    sa.Column("comment_id", sa.Text, primary_key=True),
    sa.Column("match", sa.Text, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("url", sa.Text, nullable=False),
    sa.Column("given_at", sa.Double, nullable=False),
)

#: The last files of each repository's own config folder that worked.
settings = sa.Table(
    "issuebot_settings",
    metadata,
    sa.Column("repository", sa.Text, primary_key=True),
    sa.Column("files", sa.JSON, nullable=False),
    sa.Column("problem", sa.Text),
    sa.Column("failed_at", sa.Double),
)


def upsert(connection: sa.Connection, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that takes `on_conflict_…`, which both databases spell alike."""
    return (sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert)(table)


def count_up(connection: sa.Connection, name: str) -> int:
    """Add one to a counter. Its row stays locked until the transaction ends."""
    statement = (
        upsert(connection, counters)
        .values(name=name, value=1)
        .on_conflict_do_update(index_elements=["name"], set_={"value": counters.c.value + 1})
    )
    return int(connection.execute(statement.returning(counters.c.value)).scalar_one())
