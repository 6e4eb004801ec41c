"""Whether a report surely lacks something. In doubt, it was given."""

import re

from bot.models import Issue, Report
from bot.triage.reading.language import word_count

#: With fewer words than these, a body says nothing, or too little to reproduce the fault.
_DESCRIPTION_WORDS, _REPRODUCTION_WORDS = 3, 15
#: With this many, the reporter has told it all under another heading than the blank one.
_WHOLE_STORY_WORDS = 60
_PASTED = {"attachment", "log", "code_block"}
_SHOWS_SOMETHING = {"picture", "steps", *_PASTED}
_CLONE = re.compile(r"git clone [^\n]{0,80}?[/:]([\w.-]{1,40}/[\w.-]{1,100}?)(?:\.git)?(?![\w./-])")


def says_nothing(report: Report) -> bool:
    is_told_in_title = word_count(report.said.partition("\n")[0]) >= _REPRODUCTION_WORDS
    shows_something = report.error or report.signs & _SHOWS_SOMETHING
    return report.words < _DESCRIPTION_WORDS and not (is_told_in_title or shows_something)


def lacks(name: str, report: Report, issue: Issue) -> bool:
    signs, answers, error = report.signs, report.answers, report.error
    if name == "log" and "picture" in signs and signs & {"failure", "pictured_error"}:
        # An exception's bare name leaves its message in the picture.
        is_typed = error and (" " in error.text or report.error_is_pictured)
        return not (is_typed or signs & ({"attachment"} if "pictured_error" in signs else _PASTED))
    if name in answers.answered or name in report.fields:
        return False
    # A comment has no headings, so it may answer any.
    is_blank = name in answers.blank and answers.required is not None and not issue.replies
    if name.startswith("section:"):
        return is_blank
    if is_blank and name in ("description", "reproduction"):
        has_steps = name == "reproduction" and "steps" in signs
        return report.words < _WHOLE_STORY_WORDS and not has_steps
    has_unread_log = "attachment" in signs and not report.files
    given = {
        "version": report.may_give_version or has_unread_log or _is_cloned(report, issue.repo),
        "os": "platform" in report.facts or "any_system" in signs,
        "cuda": "nvidia_smi" in signs,
        "description": not says_nothing(report),
        "reproduction": error or report.words >= _REPRODUCTION_WORDS or signs & _SHOWS_SOMETHING,
        "log": error or signs & {"quotation", "picture", "no_failure", *_PASTED},
    }
    return not given.get(name)


def _is_cloned(report: Report, repo: str) -> bool:
    """Steps that start by cloning the repository are about the head of its branch."""
    return any(name.casefold() == repo.casefold() for name in _CLONE.findall(report.text))
