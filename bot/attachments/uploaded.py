"""Reads the logs and pictures that a reporter uploaded to a forge."""

import threading
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import contextmanager
from dataclasses import replace

from cachetools import TTLCache

from bot import attachments
from bot.attachments import ocr
from bot.forges.download import download_upload
from bot.forges.sites import Site
from bot.models import Attachment, Issue, Unreadable, Upload
from bot.triage import Triage
from bot.triage.reading import without_quotations

_CACHE_CHARACTERS = 8_000_000
_CACHE_SECONDS = 24 * 3600
#: Jobs that may wait for OCR at once. The other workers stay free for issues without a picture.
_WAITING_ROOM = 8


class Busy(Exception):
    """Too many pictures are waiting to be read."""


class UploadReader:
    """Safe to share between threads. It keeps what it has read in memory only."""

    def __init__(self) -> None:
        self._texts: MutableMapping[tuple[Upload, str], str] = TTLCache(
            _CACHE_CHARACTERS, _CACHE_SECONDS, getsizeof=lambda text: len(text) + 1000
        )
        self._cache_lock = threading.Lock()
        self._waiting_room = threading.Semaphore(_WAITING_ROOM)
        # Telling a log's encoding takes many times its size.
        self._decoding_lock = threading.Lock()
        # OCR takes a gigabyte, so there is one at a time.
        self._ocr_lock = threading.Lock()

    def read(
        self, issue: Issue, site: Site, triage: Triage, left_out: Callable[[str, Unreadable], None]
    ) -> Issue:
        """The issue with its attachments. One that cannot be read is left out. Raises Busy."""

        def texts(uploads: list[Upload], most: int, what: str) -> Iterator[Attachment]:
            for upload in uploads[:most]:
                try:
                    text = self._text(upload, site)
                except Unreadable as error:
                    left_out(f"a {what}", error)
                else:
                    yield Attachment(upload.name, text, _is_picture(upload))
            if len(uploads) > most:
                why = Unreadable(f"only {most} are read, from the latest comment backwards")
                left_out(f"{len(uploads) - most} of {len(uploads)} {what}s", why)

        uploads = _newest_first(issue, site)
        logs = texts([*filter(_is_log, uploads)], attachments.MOST_LOGS, "log")
        issue = replace(issue, attachments=tuple(logs))
        pictures = [upload for upload in uploads if _is_picture(upload)]
        if pictures and ocr.is_installed() and attachments.wants_pictures(issue, triage):
            read = texts(pictures, attachments.MOST_PICTURES, "picture")
            return attachments.with_pictures(issue, read, triage)
        return issue

    def _text(self, upload: Upload, site: Site) -> str:
        with self._cache_lock:
            if (known := self._texts.get((upload, site.url))) is not None:
                return known
        if not _is_picture(upload):
            data = download_upload(site, upload, attachments.MAX_LOG_BYTES)
            with self._decoding_lock:
                return self._keep(upload, site, attachments.read_log(data))
        with self._seat():
            data = download_upload(site, upload, attachments.MAX_PICTURE_BYTES)
            try:
                with self._ocr_lock:
                    return self._keep(upload, site, ocr.read_picture(data))
            except Unreadable:
                self._keep(upload, site, "")  # Or every comment would set OCR on it again.
                raise

    def _keep(self, upload: Upload, site: Site, text: str) -> str:
        with self._cache_lock:
            self._texts[upload, site.url] = text
        return text

    @contextmanager
    def _seat(self) -> Iterator[None]:
        if not self._waiting_room.acquire(blocking=False):
            raise Busy("other pictures are being read")
        try:
            yield
        finally:
            self._waiting_room.release()


def _newest_first(issue: Issue, site: Site) -> list[Upload]:
    texts = [*map(without_quotations, reversed(issue.replies)), issue.body]
    linked: dict[str, Upload] = {}
    for text in texts:
        for upload in site.uploads_in(text):
            linked.setdefault(upload.url, upload)
    listed = tuple(upload.id for upload in issue.uploads)
    return [*issue.uploads, *(upload for url, upload in linked.items() if not url.endswith(listed))]


def _is_log(upload: Upload) -> bool:
    return not upload.embedded and upload.name.lower().endswith(attachments.LOG_SUFFIXES)


def _is_picture(upload: Upload) -> bool:
    return upload.embedded or upload.name.lower().endswith(attachments.PICTURE_SUFFIXES)
