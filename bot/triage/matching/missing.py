"""Which list of requirements a report is held to, and so what its reporter is asked for."""

from collections.abc import Collection, Sequence

from bot.models import Finding, Issue, Report
from bot.settings.profiles import Profile
from bot.triage.matching.lacking import lacks, says_nothing

#: With no error line, a less likely bug report may be a question or a request.
_CHANCE_TO_ASK = 0.95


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
    # Every other accelerator's tools speak of GPUs too.
    signs = report.signs - {"gpu"} if "other_accelerator" in report.signs else report.signs
    conditional = [n for sign, names in profile.required_if.items() if sign in signs for n in names]
    required, labels = [*profile.required, *conditional], report.answers.required
    if report.kind != "bug":
        required = ["log"] if "pictured_error" in signs and "log" in required else []
    elif "required" not in own:
        is_templates = labels or (labels is not None and not says_nothing(report))
        required = [*(labels or ())] if is_templates else _built_in(report, findings, required)
        required += conditional if "required_if" in own else []
    return {
        name: "" if name in report.answers.answered else (labels or {}).get(name, "")
        for name in required
        if lacks(name, report, issue)
    }


def _built_in(report: Report, findings: Sequence[Finding], names: list[str]) -> list[str]:
    """The project did not ask for these, so they are asked only where they will surely help."""
    signs, error = report.signs, report.error
    fails = error or findings or signs & {"failure", "pictured_error"}
    is_note = signs & {"documentation", "own_task"} and not error
    if is_note or "knows_fix" in signs or not (fails or says_nothing(report)):
        return []
    if any(finding.certainty == "fix" for finding in findings):
        # The version tells whether the fix applies; the rest would only delay trying it.
        return [name for name in names if name == "version"]
    if report.kind_chance < _CHANCE_TO_ASK and not error:
        return [name for name in names if name == "log" and fails and "picture" in signs]
    # The system seldom bears on an error in a program that runs.
    needless = {"os": error and "setup" not in signs, "log": not fails}
    return [name for name in names if not needless.get(name)]
