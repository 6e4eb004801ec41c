"""Takes the requests: counts them, delays them, and fails those that it was told to."""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from waitress import wasyncore
from waitress.server import create_server
from werkzeug import Request, Response

from examples.memory_forge.api import ForgeApi


@dataclass
class Fault:
    """An answer given in place of the right one."""

    call: str
    status: int = 502
    #: Whether the request takes effect all the same.
    accepted: bool = False
    times: int = 1
    headers: dict[str, str] = field(default_factory=dict)
    text: str = ""
    #: Seconds to keep the caller waiting.
    delay: float = 0


class MemoryForge(ForgeApi):
    def __init__(self, kind: str, latency: float = 0) -> None:
        super().__init__(kind)
        self.latency = latency
        self.calls: list[str] = []
        self.faults: list[Fault] = []
        self._closing = threading.Event()

    @property
    def writes(self) -> list[str]:
        # `doctor` learns a token's scope by editing the comment 0, which cannot exist.
        return [call for call in self.calls if not re.match("GET|PATCH .*/comments/0$", call)]

    @contextmanager
    def serving(self) -> Iterator["MemoryForge"]:
        """Listen on a free loopback port."""
        server: Any = create_server(
            Request.application(self.answer),
            host="127.0.0.1",
            port=0,
            threads=100,
            connection_limit=1000,
            asyncore_use_poll=True,
        )
        self.url = f"http://127.0.0.1:{server.effective_port}{self.prefix}"
        thread = threading.Thread(target=server.run, daemon=True)
        thread.start()
        try:
            yield self
        finally:
            self._closing.set()
            # A finishing request may wake the loop first, which then closes the trigger too.
            with suppress(OSError):
                server.trigger.pull_trigger(lambda: wasyncore.close_all(server._map))
            thread.join()
            server.task_dispatcher.shutdown()

    def answer(self, request: Request) -> Response:
        self._closing.wait(self.latency)
        path = request.path.removeprefix(self.prefix)
        call = f"{request.method} {path}"
        with self._lock:
            self.calls.append(call)
            fault = next((f for f in self.faults if f.times and re.search(f.call, call)), None)
            if fault is None:
                return self._dispatch(request, path)
            fault.times -= 1
            if fault.accepted:
                self._dispatch(request, path)
        self._closing.wait(fault.delay)
        return Response(fault.text, fault.status, fault.headers)
