"""Attached logs and pictures, as text, and which of them belong to a report."""

import re
from collections.abc import Iterable
from dataclasses import replace

from bot.models import Attachment, Issue, Strength
from bot.text.patterns import normalise
from bot.triage import Triage

LOG_SUFFIXES = (".log", ".txt")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")

MOST_LOGS = MOST_PICTURES = 3
MAX_LOG_BYTES = 2_000_000
MAX_PICTURE_BYTES = 5_000_000

#: What terminals write: PowerShell's `>` gives UTF-16, and Chinese Windows GBK.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "gb18030")
#: What tells them apart: a byte order mark, or else a run of bytes outside ASCII.
_SAMPLE = re.compile(rb"\A(?:\xff\xfe|\xfe\xff|\xef\xbb\xbf).*|[\x80-\xfe]{2,}", re.DOTALL)
#: More would tell no better, and would more often hold the damage.
_SAMPLE_BYTES = 12


def read_log(data: bytes) -> str:
    import chardet  # Slow to load, and most runs read no log.

    # The detector rules an encoding out for one damaged byte, so it is shown only a sample.
    sample = max((run[0] for run in _SAMPLE.finditer(data)), key=_worth, default=b"")
    found = chardet.detect(
        sample, max_bytes=_SAMPLE_BYTES, include_encodings=_ENCODINGS, no_match_encoding="utf-8"
    )
    return data.decode(found["encoding"] or "utf-8", errors="replace")


def _worth(run: bytes) -> int:
    """Words tell more than a progress bar. Chinese UTF-8 that is whole comes in threes, and damaged
    it would pass for GBK, as any run does."""
    return len(set(run)) * (1 if len(run) % 3 else 3)


def wants_pictures(issue: Issue, triage: Triage) -> bool:
    """Whether the report may be about an error that its text does not show."""
    if triage.skip_reason(issue):
        return False
    report, diagnosis = triage.examine(issue)
    has_error = report.error is not None and report.error.strength > Strength.TOLD
    return not (has_error or diagnosis.findings or report.kind == "feature")


def with_pictures(issue: Issue, pictures: Iterable[Attachment], triage: Triage) -> Issue:
    """The issue with the pictures that show an error or a secret. It stops at the first finding.

    The text of any other, such as a photo or a chart, could only mislead.
    """
    for picture in pictures:
        picture = replace(picture, text=triage.mender.mended(normalise(picture.text)))
        tried = replace(issue, attachments=(*issue.attachments, picture))
        report, diagnosis = triage.examine(tried)
        start, file = max(report.files.items())
        error = report.error
        if any(hit.line.start >= start for hit in diagnosis.hits):
            return tried
        shows_error = error and error.start >= start and error.strength > Strength.TOLD
        if shows_error or any(secret.file is file for secret in report.secrets):
            issue = tried
    return issue
