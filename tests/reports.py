"""Issues that many tests use."""

from bot.models import IssueRef
from bot.pipeline import answer

REPO = "acme/widgets"

LIBGL = "ImportError: libGL.so.1: cannot open shared object file: No such file or directory"

#: Gets a fix and a request for the version.
BUG = ("Import fails in a container", f"```\n{LIBGL}\n```")
BUG_LABELS = ["bug", "known-issue", "needs-info"]

#: Each of these gets a label and no comment.
UNKNOWN_BUG = (
    "Saving a project fails",
    "Version: 1.2.3\n```\nValueError: the field 'gear_ratio' has no serialiser\n```",
)
FEATURE = ("Add an option to export as CSV", "It would be useful for spreadsheets.")


def plan_of(triage, issue):
    return answer(issue, triage).plan


def ref_of(forge, issue):
    return IssueRef(forge.kind, issue.repo, issue.number)
