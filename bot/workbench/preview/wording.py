"""Reply templates: trying edits, showing each on made-up facts, and saving them."""

import copy
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from bot.models import Finding, Language, Plan, Secret, Similar
from bot.settings.config import BUILT_IN, Config, built_in
from bot.settings.problems import ConfigError
from bot.settings.templates import MAX_BYTES
from bot.triage import Triage
from bot.triage.check import check_templates
from bot.triage.reply import Replies
from bot.workbench.preview.folder import ConfigFolder

_ERROR = "CacheError: could not lock /srv/cache"
_ADVICE = {
    "en": "Stop the other process, or set `CACHE_DIR`.",
    "zh": "请停止另一个进程，或设置 `CACHE_DIR`。",
}


class Conflict(Exception):
    """The template is no longer what the edit started from."""

    def __init__(self, theirs: str) -> None:
        self.theirs = theirs


def with_edits(triage: Triage, config: Config, edits: Mapping[str, str]) -> Triage:
    if not edits:
        return triage
    templates = dict(config.templates)
    for name, source in edits.items():
        _require(config, name, source)
        templates[name] = replace(templates[name], source=source, path=Path("templates", name))
    check_templates(replace(config, templates=templates))
    triage = copy.copy(triage)
    triage.replies = Replies(templates)
    return triage


def save(folder: ConfigFolder, name: str, text: str, base: str) -> str:
    """`base` is the text that the edit started from. Returns the file's name."""
    config = folder.triages.config
    _require(config, name, text)
    top, in_use = folder.file("templates"), config.templates[name].path
    if not (folder.holds(in_use) or in_use.is_relative_to(BUILT_IN / "templates")):
        raise ConfigError(
            f"the checkout has its own {name}; give its folder as --config to edit it"
        )
    # From the disk, since the settings stand still while any file is broken.
    named = (path for path in top.glob("*/*") if path.relative_to(top).as_posix().lower() == name)
    path = next(named, top / name)
    theirs = folder.read(path) if path.exists() else built_in().templates[name].source
    if theirs not in (base, text):
        raise Conflict(theirs)
    folder.write({path: text})
    return str(path)


def sample(name: str, triage: Triage) -> list[str]:
    """Comments that use the template, about a made-up issue."""
    language: Language = "zh" if name.startswith("zh/") else "en"
    part = name.partition("/")[2].removesuffix(".md")
    replies = triage.replies
    oldest = triage.profile.oldest_supported or "2.0"
    profile = triage.profile.model_copy(update={"acknowledge": True, "oldest_supported": oldest})
    advice = _ADVICE[language]
    bare = Plan("", kind="bug", language=language, error=_ERROR, fields={"version": "1.4"})
    fix = Finding("cache-locked", "fix", _ERROR, advice, "https://example.com/docs/cache")
    usual = replace(bare, findings=(fix,), missing=("reproduction",))
    if part == "answer":
        facts = {"text": advice, "number": "41", "date": "2026-01-31"}
        return [replies.note("answer.md", language, facts)]
    if part == "remembered":
        verdicts = (
            {"refusal": why, "is_phrase": False, "earlier": 3, "several": False}
            for why in (None, "no_error")
        )
        return [replies.note("remembered.md", language, verdict) for verdict in verdicts]
    later = {
        "follow-up": replies.follow_up,
        "reminder": replies.reminder,
        "resolved": replies.resolved,
    }
    if part in later:
        return [later[part](bare if part == "resolved" else usual, profile)]
    earlier = Similar(
        "", "41", "Cache is locked", True, 0.9, "error", "https://example.com/41", True
    )
    others = [replace(fix, certainty="hint"), replace(fix, certainty="harmless")]
    plans = {
        "acknowledge": [bare],
        "findings": [
            replace(bare, findings=(one,)) for one in (fix, *others, replace(fix, is_answer=True))
        ],
        "missing": [replace(bare, missing=("version", "reproduction", "log")), usual],
        "outdated": [replace(bare, outdated=True)],
        "picture": [replace(bare, picture=True, picture_read=True, missing=("log",))],
        "secrets": [replace(bare, secrets=(Secret("password", 3),))],
        "similar": [replace(bare, similar=(earlier,))],
    }
    return [replies.with_comment(plan, profile).comment or "" for plan in plans.get(part, [usual])]


def _require(config: Config, name: str, source: str) -> None:
    if name not in config.templates or len(source.encode()) > MAX_BYTES:
        raise ConfigError(f"{name}: no such template, or longer than {MAX_BYTES:,} bytes")
