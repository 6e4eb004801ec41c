"""A live repository's history: its stored index, checked against the forge before a link."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from bot.conversation.waiting import SKEW_SECONDS
from bot.forges.forge import ForgeError, Unavailable
from bot.history.fingerprint import TERMS_VERSION
from bot.history.index import Indexed
from bot.history.links import MOST_LINKS, Seeker
from bot.models import Issue, Similar
from bot.storage.identities import Known
from bot.storage.indexer import Indexer
from bot.storage.stored_index import Version

#: No poll shows a deletion, so an issue unseen for this long is fetched before it is linked.
TRUSTED_SECONDS = 600


@dataclass(frozen=True)
class StoredHistory:
    indexer: Indexer
    known: Known
    #: The repositories whose issues may be linked, each with the address of its forge's site.
    linkable: Sequence[tuple[Known, str]]
    #: Brings an issue of the index up to date, and gives its repository as it is now.
    refresh: Callable[[Known, str], Known]

    def similar(self, seeker: Seeker) -> Sequence[Similar]:
        """Only those to link, each as the forge has it now. Raises Unavailable."""
        if not self.linkable:
            return ()
        homes = {known.home: (known, site) for known, site in self.linkable}
        found = self.indexer.nearest(seeker.indexed, self.known.home, list(homes))
        current = (
            self._current(other, *homes[other.repository or self.known.home])
            for other in found
            if seeker.would_link(other)
        )
        return seeker.linking(islice(filter(None, current), MOST_LINKS))

    def keep(self, issue: Issue, indexed: Indexed) -> None:
        self.indexer.put(self.known.home, issue, indexed)

    def drop(self, issue: Issue) -> None:
        self.indexer.drop(self.known.home, [issue.number] if issue.number else [])

    def _current(self, other: Similar, known: Known, site: str) -> Similar | None:
        version = self.indexer.version(known.ref(other.number))
        if version and not _is_trusted(version):
            try:
                known = self.refresh(known, other.number)
            except Unavailable:
                raise
            except ForgeError:
                return None
            version = self.indexer.version(known.ref(other.number))
        if version is None:
            return None
        if other.repository:
            url = f"{site}/{known.repo.lower()}/issues/{other.number}"
            other = replace(other, repository=known.name, url=url)
        return replace(other, title=version.issue.title, closed=version.issue.closed)


def _is_trusted(version: Version) -> bool:
    age = time.time() - version.checked
    return -SKEW_SECONDS <= age <= TRUSTED_SECONDS and version.terms == TERMS_VERSION
