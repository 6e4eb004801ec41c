"""A throw-away PostgreSQL on loopback, and what any such server needs."""

import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

import psycopg


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def unprivileged() -> dict[str, Any]:
    """Arguments for `subprocess`. Both servers refuse to run as root."""
    return {"user": "nobody", "group": 65534, "extra_groups": []} if os.geteuid() == 0 else {}


@contextmanager
def work_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        if unprivileged():
            shutil.chown(folder, "nobody")
        yield Path(folder)


def find_postgres() -> Path | None:
    """The folder of PostgreSQL's server programs. Debian keeps them off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return Path(found).resolve().parent if found else None


class Postgres:
    def __init__(self, programs: Path, folder: Path) -> None:
        self._programs, self._folder, self._port = programs, folder, free_port()
        self._serials = count()
        self._run(
            "initdb",
            "--username=bot",
            "--auth=trust",
            "--encoding=UTF8",
            "--no-locale",
            "--no-sync",
        )

    def start(self) -> None:
        options = f"-p {self._port} -h 127.0.0.1 -k {self._folder}"
        self._run("pg_ctl", "start", "--wait", "--log", "server.log", "-o", options)

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self) -> str:
        server, name = f"postgres://bot@127.0.0.1:{self._port}", f"issuebot_{next(self._serials)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self._programs / program), *arguments, "--pgdata", "data"]
        subprocess.run(
            command, cwd=self._folder, check=True, stdout=subprocess.DEVNULL, **unprivileged()
        )


@contextmanager
def failing_over(url: str) -> Iterator[None]:
    """The database drops its connections and takes no writes, and at the end drops them again."""
    server, _, name = url.rpartition("/")
    drop = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s"
    with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
        connection.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        connection.execute(drop, [name])
        yield
        connection.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")
        connection.execute(drop, [name])


@contextmanager
def running_postgres(programs: Path) -> Iterator[Postgres]:
    with work_folder() as folder:
        server = Postgres(programs, folder)
        server.start()
        try:
            yield server
        finally:
            server.stop()
