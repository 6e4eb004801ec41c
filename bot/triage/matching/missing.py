"""What to ask a reporter for: what the project requires, and the report surely lacks."""

from collections.abc import Collection, Sequence

from bot.models import Finding, Issue, Report
from bot.settings.profiles import PARTS, Profile
from bot.triage.reading.language import word_count

#: With fewer words than these, a body says nothing, or too little to reproduce the fault.
_DESCRIPTION_WORDS, _REPRODUCTION_WORDS = 3, 15
#: With this many, the reporter has told it all under another heading than the blank one.
_WHOLE_STORY_WORDS = 60
_SHOWS_SOMETHING = {"picture", "steps", "code_block", "log", "attachment"}


def missing_from(
    issue: Issue,
    report: Report,
    findings: Sequence[Finding],
    profile: Profile,
    own: Collection[str],
) -> dict[str, str]:
    """Each name, with its template's label if it has one. `own` keys are set by the maintainers."""
    if issue.by_maintainer or report.kind == "feature":
        return {}
    of_template = report.answers.required
    conditional = _conditional(report, profile)
    if report.kind != "bug":
        is_pictured = "pictured_error" in report.signs and "log" in profile.required
        required = ["log"] if is_pictured and not report.error else []
    elif "required" in own:
        required = [*profile.required, *conditional]
    else:
        required = [*(of_template or ())]
        if of_template is None or (not of_template and _says_nothing(report)):
            required = _built_in(report, findings, [*profile.required, *conditional])
        required += conditional if "required_if" in own else []
    labels = of_template or {}
    return {
        name: "" if name in report.answers.answered else labels.get(name, "")
        for name in required
        if _lacks(name, report, has_replied=bool(issue.replies))
    }


def _conditional(report: Report, profile: Profile) -> list[str]:
    # Every other accelerator's tools speak of GPUs too.
    signs = report.signs - {"gpu"} if "other_accelerator" in report.signs else report.signs
    return [name for sign, names in profile.required_if.items() if sign in signs for name in names]


def _built_in(report: Report, findings: Sequence[Finding], names: list[str]) -> list[str]:
    """The project did not ask for these, so they are asked only where they will surely help."""
    signs = report.signs
    fails = report.error or findings or signs & {"failure", "pictured_error"}
    if "knows_fix" in signs or not (fails or _says_nothing(report)):
        return []
    if signs & {"documentation", "own_task"} and not report.error:
        return []
    if any(finding.certainty == "fix" for finding in findings):
        # The version tells whether the fix applies; the rest would only delay trying it.
        return [name for name in names if name == "version"]
    # The system seldom bears on an error in a program that runs.
    needless = {"os": report.error and "setup" not in signs, "log": not fails}
    return [name for name in names if not needless.get(name)]


def _says_nothing(report: Report) -> bool:
    is_told_in_title = word_count(report.said.partition("\n")[0]) >= _REPRODUCTION_WORDS
    shows_something = report.error or report.signs & _SHOWS_SOMETHING
    return report.words < _DESCRIPTION_WORDS and not (is_told_in_title or shows_something)


def _lacks(name: str, report: Report, has_replied: bool) -> bool:
    signs, answers = report.signs, report.answers
    if name == "log" and "picture" in signs and signs & {"failure", "pictured_error"}:
        # An exception's bare name leaves its message in the picture.
        is_typed = report.error and (" " in report.error.text or report.error_is_pictured)
        pasted = (
            {"attachment"} if "pictured_error" in signs else {"attachment", "log", "code_block"}
        )
        return not (is_typed or signs & pasted)
    if name in answers.answered or name in report.fields:
        return False
    # A comment has no headings, so it may answer any.
    is_blank = name in answers.blank and answers.required is not None and not has_replied
    if name.startswith("section:"):
        return is_blank
    if is_blank and name in PARTS and name != "log":
        return report.words < _WHOLE_STORY_WORDS and not (
            name == "reproduction" and "steps" in signs
        )
    given = {
        "version": report.may_give_version,
        "os": "platform" in report.facts or "any_system" in signs,
        "cuda": "nvidia_smi" in signs,
        "description": not _says_nothing(report),
        "reproduction": report.words >= _REPRODUCTION_WORDS
        or report.error
        or signs & _SHOWS_SOMETHING,
        "log": report.error
        or signs & {"log", "attachment", "code_block", "quotation", "picture", "no_failure"},
    }
    return not given.get(name)
