"""The backtest as one self-contained page."""

import base64
import hashlib
import json
from string import Template
from typing import Any

from bot.models import Comment, Issue
from bot.workbench.backtest import Trial
from bot.workbench.mine import day_of
from bot.workbench.rendering import comment_html, page_file, web_address

_SCRIPTS = (
    "shared/chinese.js",
    "shared/words.js",
    "shared/reasons.js",
    "shared/elements.js",
    "backtest/excerpt.js",
    "backtest/issue.js",
    "backtest/summary.js",
    "backtest/main.js",
)
_STYLES = ("shared/style.css", "backtest/style.css")
_LONGEST_REPLY = 2000


class BacktestPage:
    def __init__(self) -> None:
        self._issues: list[dict[str, Any]] = []
        self._comments: dict[str, int] = {}
        self._has_threads = False

    def add(self, trial: Trial, difference: list[str]) -> None:
        plan, issue = trial.plan, trial.issue
        first = _first_human_reply(issue)
        texts = [issue.title, issue.body, first.body if first else "", *issue.labels]
        title, body, said, *labels = trial.triage.reader.secrets.mask_each(texts)
        self._has_threads |= bool(issue.comments)
        self._issues.append(
            {
                "name": trial.name,
                "url": web_address(issue.url),
                "date": day_of(issue.created_at),
                "title": title,
                "body": body,
                "realLabels": labels,
                "labels": plan.labels,
                "reason": plan.reason,
                "profile": trial.profile,
                "kind": plan.kind or "unknown",
                "error": plan.error,
                "missing": plan.missing,
                "rules": [finding.rule for finding in plan.findings],
                "linked": bool(plan.links),
                "secret": bool(plan.secrets),
                "comment": plan.comment
                and self._comments.setdefault(plan.comment, len(self._comments)),
                "human": first and _shown(first, said, issue),
                "difference": difference,
            }
        )

    def html(self, summary: dict[str, Any]) -> str:
        data = {
            "summary": summary,
            "issues": self._issues,
            "comments": [*map(comment_html, self._comments)],
            "hasThreads": self._has_threads,
        }
        script = "".join(map(page_file, _SCRIPTS))
        return Template(page_file("backtest/index.html")).substitute(
            style="".join(map(page_file, _STYLES)),
            # With no "<", nothing in it can end its element.
            data=json.dumps(data, ensure_ascii=False).replace("<", "\\u003c"),
            script=script,
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )


def _first_human_reply(issue: Issue) -> Comment | None:
    def is_reply(comment: Comment) -> bool:
        is_own = comment.role == "reporter" or (comment.author and comment.author == issue.author)
        return not (is_own or comment.by_bot)

    return next(filter(is_reply, issue.comments), None)


def _shown(comment: Comment, text: str, issue: Issue) -> dict[str, Any]:
    opened, replied = issue.created_at, comment.created_at
    return {
        "text": text if len(text) <= _LONGEST_REPLY else f"{text[:_LONGEST_REPLY]} …",
        "maintainer": comment.role == "maintainer",
        "seconds": max(0, (replied - opened).total_seconds()) if opened and replied else None,
    }
