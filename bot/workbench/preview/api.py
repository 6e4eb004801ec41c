"""What the page asks of its server. Every answer is JSON."""

from dataclasses import asdict
from typing import Any, TypeVar

from flask import Blueprint, abort, request

from bot.forges.payloads import Shape, Text, parse_json, shaped
from bot.models import Issue
from bot.pipeline import answer
from bot.settings.problems import ConfigError, unknown
from bot.triage import Triage, Triages
from bot.workbench.explain import explain
from bot.workbench.mine import dismissed_in
from bot.workbench.preview import switches, teaching, wording
from bot.workbench.preview.folder import ConfigFolder
from bot.workbench.preview.study import Study
from bot.workbench.rendering import comment_html, web_address

S = TypeVar("S", bound=Shape)
Json = dict[str, Any]

_MOST_GROUPS = 200
_MOST_FOUND = 50


class _Edits(Shape):
    #: Empty for the one that the issue's repository has.
    profile: Text = ""
    #: The text of each template that was edited, by name.
    templates: dict[str, Text] = {}


class _Draft(_Edits):
    title: Text = ""
    body: Text = ""
    #: The place in the history of the issue that was picked, for as long as its text is unchanged.
    picked: int | None = None
    lesson: teaching.Lesson | None = None


class _Sample(_Edits):
    name: Text


class _Template(Shape):
    name: Text
    text: Text
    base: Text


class _Error(Shape):
    signature: Text
    dismissed: bool = True


class _Switch(Shape):
    rule: Text
    profile: Text
    on: bool


def create_api(folder: ConfigFolder, study: Study) -> Blueprint:
    api = Blueprint("api", __name__, url_prefix="/api")
    # Pasted text names no repository, and is taken to be for the history's.
    usual_repo = study.issues[0].repo if study.issues else ""

    def issue_at(place: int) -> Issue:
        return study.issues[place] if 0 <= place < len(study.issues) else abort(404)

    @api.get("/state")
    def state() -> Json:
        problem, dismissed = folder.problem, []
        try:
            dismissed = dismissed_in(folder.path)
        except ConfigError as error:
            problem = f"{problem}\n{error}".strip()
        recurring = [group for group in study.miner.ranked(dismissed) if group.sightings[1:]]
        return {
            "folder": str(folder.path or ""),
            "problem": problem,
            "revision": folder.revision,
            "busy": study.is_busy,
            "figures": study.figures(),
            "profiles": list(folder.triages.config.profiles),
            "off": switches.turned_off(folder),
            "dismissed": dismissed,
            "recurring": len(recurring),
            "groups": [
                {
                    "signature": one.signature,
                    "count": len(one.sightings),
                    "seen": one.last_seen,
                    "general": one.is_general,
                }
                for one in recurring[:_MOST_GROUPS]
            ],
        }

    @api.get("/issues")
    def search() -> Json:
        found = study.search(request.args.get("q", ""))
        shown = [teaching.listed(study, place) for place in found[:_MOST_FOUND]]
        return {"count": len(found), "issues": shown}

    @api.get("/issues/<int:place>")
    def recorded(place: int) -> Json:
        issue = issue_at(place)
        title, body = study.triages["default"].reader.secrets.mask_each([issue.title, issue.body])
        return {"title": title, "body": body}

    @api.post("/reply")
    def reply() -> Json:
        draft, triages = _sent(_Draft), study.triages
        if draft.lesson:
            _, triages = teaching.trial_of(draft.lesson, triages)
        place = draft.picked
        issue = Issue(draft.title, draft.body) if place is None else issue_at(place)
        profile = draft.profile or study.profile_of(usual_repo if place is None else issue.repo)
        triage = _triage(triages, profile, draft)
        outcome = answer(issue, triage) if place is None else study.outcome(place, triage)
        plan, report = outcome.plan, outcome.report
        recalled = None if place is None else study.recalled(place)
        answers = recalled.given if recalled else ()
        return {
            "html": plan.comment and comment_html(plan.comment),
            "labels": plan.labels,
            "reason": plan.reason,
            "language": plan.language,
            "rules": [finding.rule for finding in plan.findings],
            "off": switches.silenced(triages.config, profile, report, answers) if report else [],
            "profile": profile,
            "issue": None if place is None else teaching.listed(study, place),
            "url": web_address(issue.url),
            "provisional": place is not None and recalled is None,
            **asdict(explain(outcome, triage)),
        }

    @api.post("/group")
    def group() -> Json:
        return teaching.describe(study, _sent(_Error).signature)

    @api.post("/reach")
    def reach() -> Json:
        return teaching.reach(study, _sent(teaching.Lesson))

    @api.post("/teach")
    def teach() -> Json:
        return {"saved": teaching.teach(study, folder, _sent(teaching.Lesson))}

    @api.post("/dismiss")
    def dismiss() -> Json:
        error = _sent(_Error)
        teaching.dismiss(folder, error.signature, error.dismissed)
        return {}

    @api.post("/switch")
    def switch() -> Json:
        wanted = _sent(_Switch)
        switches.switch(folder, wanted.rule, wanted.profile, wanted.on)
        return {}

    @api.get("/templates")
    def templates() -> Json:
        return {name: file.source for name, file in study.triages.config.templates.items()}

    @api.post("/sample")
    def sample() -> Json:
        wanted = _sent(_Sample)
        triage = _triage(study.triages, wanted.profile or study.profile_of(usual_repo), wanted)
        return {"html": [*map(comment_html, wording.sample(wanted.name, triage))]}

    @api.post("/save")
    def save() -> Json | tuple[Json, int]:
        template = _sent(_Template)
        try:
            return {"saved": wording.save(folder, template.name, template.text, template.base)}
        except wording.Conflict as conflict:
            return {"problem": "the file has changed meanwhile", "theirs": conflict.theirs}, 409

    return api


def _sent(shape: type[S]) -> S:
    return shaped(shape, parse_json(request.get_data()))


def _triage(triages: Triages, profile: str, edits: _Edits) -> Triage:
    if profile not in triages.config.profiles:
        raise ConfigError(unknown("profile", profile, triages.config.profiles))
    return wording.with_edits(triages[profile], triages.config, edits.templates)
