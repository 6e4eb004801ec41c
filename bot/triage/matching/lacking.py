"""Whether a report surely lacks something. In doubt, it was given."""

from bot.models import Report
from bot.triage.reading.language import word_count

#: With fewer words than these, a body says nothing, or too little to reproduce the fault.
_DESCRIPTION_WORDS, _REPRODUCTION_WORDS = 3, 15
#: With this many, the reporter has told it all under another heading than the blank one.
_WHOLE_STORY_WORDS = 60
_PASTED = {"attachment", "log", "code_block"}
_SHOWS_SOMETHING = {"picture", "steps", *_PASTED}


def says_nothing(report: Report) -> bool:
    is_told_in_title = word_count(report.said.partition("\n")[0]) >= _REPRODUCTION_WORDS
    shows_something = report.error or report.signs & _SHOWS_SOMETHING
    return report.words < _DESCRIPTION_WORDS and not (is_told_in_title or shows_something)


def lacks(name: str, report: Report, has_replied: bool) -> bool:
    signs, answers, error = report.signs, report.answers, report.error
    if name == "log" and "picture" in signs and signs & {"failure", "pictured_error"}:
        # An exception's bare name leaves its message in the picture.
        is_typed = error and (" " in error.text or report.error_is_pictured)
        return not (is_typed or signs & ({"attachment"} if "pictured_error" in signs else _PASTED))
    if name in answers.answered or name in report.fields:
        return False
    # A comment has no headings, so it may answer any.
    is_blank = name in answers.blank and answers.required is not None and not has_replied
    if name.startswith("section:"):
        return is_blank
    if is_blank and name in ("description", "reproduction"):
        has_steps = name == "reproduction" and "steps" in signs
        return report.words < _WHOLE_STORY_WORDS and not has_steps
    given = {
        "version": report.may_give_version,
        "os": "platform" in report.facts or "any_system" in signs,
        "cuda": "nvidia_smi" in signs,
        "description": not says_nothing(report),
        "reproduction": error or report.words >= _REPRODUCTION_WORDS or signs & _SHOWS_SOMETHING,
        "log": error or signs & {"quotation", "picture", "no_failure", *_PASTED},
    }
    return not given.get(name)
