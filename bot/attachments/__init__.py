"""Attached logs and pictures, as text, and which of them belong to a report."""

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
#: It says nothing of the encoding, and would use up the part that the detector examines.
_ASCII = bytes(range(0x80))
#: Colour codes and progress bars would make a log pass for a binary file.
_CONTROLS_AS_SPACES = bytes.maketrans(b"\0\a\b\x1b", b"    ")


def read_log(data: bytes) -> str:
    import chardet  # Slow to load, and most runs read no log.

    found = chardet.detect(
        data.lstrip(_ASCII).translate(_CONTROLS_AS_SPACES),
        max_bytes=MAX_LOG_BYTES,
        include_encodings=_ENCODINGS,
        no_match_encoding="utf-8",
    )
    return data.decode(found["encoding"] or "utf-8", errors="replace")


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
