"""A maintainer's answer to a recurring error: whom it would reach, and saving it as a rule."""

from dataclasses import asdict
from typing import Any

from pydantic import ValidationError
from ruamel.yaml.comments import CommentedSeq

from bot.forges.payloads import Shape, Text
from bot.history.signature import is_too_general
from bot.models import Certainty
from bot.settings.problems import ConfigError
from bot.settings.rules import Rule
from bot.text.patterns import compile_pattern, normalise
from bot.triage import Triages
from bot.workbench.drafts import examples_for, free_id, matching, with_rules
from bot.workbench.mine import DISMISSED, Group, day_of, dismissed_in
from bot.workbench.past_replies import replies_to
from bot.workbench.preview.folder import ConfigFolder, blaming, replace_file
from bot.workbench.preview.study import Study
from bot.workbench.rendering import comment_html
from bot.workbench.yaml_editing import as_block, edited

TAUGHT = "rules/taught.yaml"

#: Each costs a run of the pipeline, while a person types.
_MOST_TRIED = 100
_LONGEST_MATCH = 500


class Lesson(Shape):
    #: The group's. `match` starts as this, and may be cut down to its telling part.
    signature: Text = ""
    match: Text
    id: Text
    en: Text = ""
    zh: Text = ""
    certainty: Certainty = "fix"
    source: Text = ""


def listed(study: Study, place: int) -> dict[str, Any]:
    issue = study.issues[place]
    secrets = study.triages["default"].reader.secrets
    return {
        "place": place,
        "name": study.names[place],
        "title": secrets.mask_each([issue.title, issue.body])[0][:200],
        "date": day_of(issue.created_at),
    }


def describe(study: Study, signature: str) -> dict[str, Any]:
    group = _group(study, signature)
    if group is None:
        raise ConfigError("this error has an answer by now")
    triage = study.triages[study.profile_of(group.sightings[0].issue.repo)]
    return {
        "id": free_id(signature, study.triages.config.rules),
        "newest": group.sightings[0].place,
        "replies": [
            asdict(one) | {"html": comment_html(one.text)} for one in replies_to(group, triage)
        ],
    }


def trial_of(lesson: Lesson, triages: Triages) -> tuple[Rule, Triages]:
    """The settings as they would be with it. Its advice need not be written yet."""
    if lesson.id in triages.config.rules:
        raise ConfigError(f"there is a rule {lesson.id!r} already; give this one another name")
    entry = _entry(lesson)
    try:
        rule = Rule(**entry | {"advice": entry["advice"] or "…"})
    except ValidationError as error:
        fault = error.errors()[0]
        why = fault["msg"].removeprefix("Value error, ")
        raise ConfigError(f"{fault['loc'][0]}: {why}") from None
    return rule, with_rules(triages, [rule])


def reach(study: Study, lesson: Lesson) -> dict[str, Any]:
    """The past issues that hold its text, newest first, with why any of them would not get it."""
    rule, trial = trial_of(lesson, study.triages)
    pattern = compile_pattern(rule.signatures[0])
    found: list[dict[str, Any]] = []
    untried = 0
    for place in study.may_match(rule):
        issue = study.issues[place]
        triage = trial[study.profile_of(issue.repo)]
        text = triage.reader.errors.restore_line_breaks(normalise(f"{issue.title}\n{issue.body}"))
        if not pattern.search(text):
            continue
        if len(found) == _MOST_TRIED:
            untried += 1
            continue
        outcome = study.outcome(place, triage)
        gets_it = any(finding.rule == rule.id for finding in outcome.plan.findings)
        otherwise = "the text is not its error" if outcome.report else outcome.plan.reason
        why = dict(outcome.diagnosis.ruled_out).get(rule.id, otherwise)
        found.append(listed(study, place) | {"why_not": "" if gets_it else why})
    return {"issues": found, "untried": untried}


def teach(study: Study, folder: ConfigFolder, lesson: Lesson) -> str:
    """Returns the file's name."""
    rule, trial = trial_of(lesson, study.triages)
    entry = _entry(lesson)
    if not entry["advice"]:
        raise ConfigError("write the answer, in one language or both")
    group = _group(study, lesson.signature)
    if group and (examples := examples_for(rule.id, group, trial)):
        entry["examples"] = examples
    folder.require_sound()
    with blaming(path := folder.file(TAUGHT)):
        text = edited(folder.read(path), CommentedSeq, lambda rules: rules.append(entry))
        folder.write({path: text})
    return str(path)


def dismiss(folder: ConfigFolder, signature: str, dismissed: bool) -> None:
    def change(signatures: list[str]) -> None:
        while signature in signatures:
            signatures.remove(signature)
        if dismissed:
            signatures.append(signature)

    dismissed_in(folder.path)  # It names the line, if the file is broken.
    with blaming(path := folder.file(DISMISSED)):
        replace_file(path, edited(folder.read(path), CommentedSeq, change))


def _group(study: Study, signature: str) -> Group | None:
    wanted = signature.casefold()
    return next((one for one in study.miner.ranked() if one.signature.casefold() == wanted), None)


def _entry(lesson: Lesson) -> dict[str, Any]:
    match = " ".join(lesson.match.split())
    if len(match) > _LONGEST_MATCH:
        raise ConfigError(f"the text to match is longer than {_LONGEST_MATCH} characters")
    if is_too_general(match):
        raise ConfigError("the text to match is too general to have one answer")
    texts = {"en": lesson.en, "zh": lesson.zh}
    return {
        "id": lesson.id,
        **matching(match, is_whole=match == lesson.signature),
        "certainty": lesson.certainty,
        "verbatim": True,
        "advice": {language: as_block(text) for language, text in texts.items() if text.strip()},
        **({"source": lesson.source.strip()} if lesson.source.strip() else {}),
    }
