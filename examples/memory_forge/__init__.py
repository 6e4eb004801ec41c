"""An in-memory forge behind the REST APIs of GitHub, Gitee and Gitea, with each one's oddities.

The demo, the tests and the benchmarks point the real adapters at it. It can be told to fail.
"""

from examples.memory_forge.serving import Fault, MemoryForge
from examples.memory_forge.state import BOT, MAINTAINER, TOKEN, Json, StoredIssue

__all__ = ["BOT", "MAINTAINER", "TOKEN", "Fault", "Json", "MemoryForge", "StoredIssue"]
