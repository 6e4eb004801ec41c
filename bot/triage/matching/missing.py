"""What a maintainer would have to ask for before working on a report."""

from collections.abc import Sequence

from bot.models import Finding, Report
from bot.settings.profiles import PARTS, Profile

#: With fewer words than these, a body says nothing, or too little to reproduce the fault.
_DESCRIPTION_WORDS = 3
_REPRODUCTION_WORDS = 15
#: With no error, how likely a bug report must be to be asked for its version, and for all the rest.
#: Of those labelled just below the first, one in four was a question or a request.
_CHANCE_TO_ASK, _CHANCE_TO_ASK_ALL = 0.85, 0.95


def missing_from(report: Report, findings: Sequence[Finding], profile: Profile) -> tuple[str, ...]:
    lacking = _lacking_parts(report)
    if report.error_is_pictured and not findings:
        lacking = {"log"}
    unlikely_bug = report.kind == "bug" and report.kind_chance < _CHANCE_TO_ASK and not report.error
    if report.kind in {"question", None} or unlikely_bug:
        pictured_failure = unlikely_bug and {"picture", "failure"} <= report.signs
        if not (pictured_failure or "pictured_error" in report.signs or report.error_is_pictured):
            return ()
        return tuple({"log"} & lacking & set(profile.required))
    if report.kind != "bug" or (report.signs & {"documentation", "own_task"} and not report.error):
        return ()
    required = list(profile.required)
    for sign, names in profile.required_if.items():
        # Every other accelerator's tools speak of GPUs too.
        if sign in report.signs and not (sign == "gpu" and "other_accelerator" in report.signs):
            required += names
    if any(finding.certainty == "fix" for finding in findings):
        # The version tells whether the fix applies; the rest would only delay trying it.
        required = [name for name in required if name == "version"]
    elif report.kind_chance < _CHANCE_TO_ASK_ALL and not report.error:
        # It may be a question or a request, for which the rest would be needless.
        pictured = {"log"} if "picture" in report.signs else set()
        required = [name for name in required if name in {"version", *pictured}]
    as_good_as_given = {
        "os": "platform" in report.facts or "any_system" in report.signs,
        "version": report.may_give_version,
        "cuda": "nvidia_smi" in report.signs,
    }
    required = [name for name in required if not as_good_as_given.get(name)]
    missing = tuple(
        name
        for name in dict.fromkeys(required)
        if (name in lacking if name in PARTS else name not in report.fields)
    )
    # The system seldom bears on an error in a program that runs, so alone it is worth no comment.
    return () if missing == ("os",) and report.error and "setup" not in report.signs else missing


def _lacking_parts(report: Report) -> set[str]:
    signs = report.signs
    # An exception's bare name beside a picture leaves its message in the picture.
    if report.error and "picture" in signs and " " not in report.error.text:
        return {"log"}
    if report.error or "attachment" in signs:
        return set()
    if "pictured_error" in signs:
        return {"log"}
    shows_something = bool(signs & {"picture", "steps", "code_block", "log"})
    lacking = {
        "description": report.words < _DESCRIPTION_WORDS and not shows_something,
        "log": _lacks_log(signs),
        "reproduction": report.words < _REPRODUCTION_WORDS and not shows_something,
    }
    return {name for name, lacks in lacking.items() if lacks}


def _lacks_log(signs: frozenset[str]) -> bool:
    if signs & {"log", "no_failure"}:
        return False
    if "picture" in signs:
        return bool(signs & {"failure", "shows_output"})
    # These hold either output in a shape that we do not know, or a way to get it.
    return "failure" in signs and not signs & {"code_block", "quotation"}
