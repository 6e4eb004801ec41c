"""Opens the database that holds both the jobs and our tables, and brings it up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from filelock import FileLock, Timeout

from bot.settings.problems import ConfigError

#: A forge waits ten seconds for an answer, so a write must fail sooner.
PATIENCE_SECONDS = 4
#: Long enough for the previous server to finish the jobs in hand.
_HANDOVER_SECONDS = 30
_MIGRATION_LOCK = 0x1551_B07


def open_database(address: str) -> sa.Engine:
    expected = "DATABASE_URL: expected sqlite:///PATH or postgres://USER:PASSWORD@HOST/NAME"
    try:
        url = sa.make_url(address)
    except (sa.exc.ArgumentError, ValueError):
        raise ConfigError(expected) from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        if not url.database:
            raise ConfigError("DATABASE_URL: it names no database; end it with /NAME")
        return sa.create_engine(
            url.set(drivername="postgresql+psycopg"),
            connect_args={
                "connect_timeout": PATIENCE_SECONDS,
                "tcp_user_timeout": 15_000,
                "prepare_threshold": None,  # Poolers such as PgBouncer lose prepared statements.
            },
            pool_size=8,
            max_overflow=4,
            pool_pre_ping=True,
            hide_parameters=True,
        )
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise ConfigError(expected)
    engine = sa.create_engine(
        url,
        connect_args={"timeout": PATIENCE_SECONDS, "isolation_level": "IMMEDIATE"},
        # SQLite has one writer and makes the others sleep. Waiting for the one connection instead
        # hands it over at once.
        pool_size=1,
        max_overflow=0,
        hide_parameters=True,
    )
    sa.event.listen(engine, "connect", _prepare_sqlite)
    return engine


def _prepare_sqlite(connection: Any, record: object) -> None:
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA foreign_keys=ON")


def is_sqlite(engine: sa.Engine) -> bool:
    return engine.dialect.name == "sqlite"


def describe(error: Exception) -> str:
    """The driver's own words, without the statement."""
    return " ".join(str(getattr(error, "orig", None) or error).split())[:300]


@contextmanager
def explaining_failure(engine: sa.Engine) -> Iterator[None]:
    try:
        yield
    except (sa.exc.DBAPIError, OSError) as error:
        url = engine.url.set(query={})
        raise ConfigError(f"DATABASE_URL: cannot use {url}: {describe(error)}") from None


@contextmanager
def serving_from(engine: sa.Engine) -> Iterator[None]:
    """A server on SQLite takes over every unfinished job, so it must be the only one."""
    if not is_sqlite(engine):
        yield
        return
    lock = FileLock(f"{engine.url.database}.lock")
    try:
        with explaining_failure(engine):
            engine.connect().close()
        lock.acquire(timeout=_HANDOVER_SECONDS)
    except Timeout:
        raise ConfigError(
            f"DATABASE_URL: another server is using {engine.url}; several need PostgreSQL"
        ) from None
    try:
        yield
    finally:
        lock.release()


def migrate(engine: sa.Engine) -> None:
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config()
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    try:
        with explaining_failure(engine), engine.begin() as connection:
            # Makes a migration all or nothing, and makes a second process wait its turn.
            lock = f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
            connection.exec_driver_sql("BEGIN IMMEDIATE" if is_sqlite(engine) else lock)
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    except CommandError:
        raise ConfigError("DATABASE_URL: the database was made by a newer issuebot") from None


@contextmanager
def existing_database(address: str) -> Iterator[sa.Engine]:
    engine = open_database(address)
    with explaining_failure(engine):
        absent = is_sqlite(engine) and not Path(engine.url.database or "").exists()
        if absent or not sa.inspect(engine).has_table("issuebot_failures"):
            raise ConfigError(
                f"DATABASE_URL: no server has used {engine.url.set(query={})}; "
                "run this in the server's folder, or set DATABASE_URL"
            )
        migrate(engine)
        yield engine
    engine.dispose()
