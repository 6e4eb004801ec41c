"""Signed webhook deliveries for issues of the in-memory forge."""

import json
import time
from dataclasses import dataclass

from bot.forges.signatures import gitee_signature, github_signature
from examples.memory_forge import Json, MemoryForge, StoredIssue

SECRET = "secret-of-the-example-webhook"

_GITEE_ACTIONS = {"opened": "open", "created": "comment", "closed": "state_change"}


@dataclass(frozen=True)
class Signed:
    path: str
    body: bytes
    headers: dict[str, str]


def payload_for(
    forge: MemoryForge, issue: StoredIssue, action: str = "opened", comment: Json | None = None
) -> Json:
    payload: Json = {
        "action": action,
        "issue": forge.as_json(issue),
        "repository": {"id": forge.id_of(issue.repo), "full_name": issue.repo},
        "sender": (comment or forge.as_json(issue))["user"],
    }
    if comment:
        payload["comment"] = comment
    if forge.kind == "gitea":
        payload["is_pull" if comment else "commit_id"] = ""
    if forge.kind == "gitee":
        payload["action"] = _GITEE_ACTIONS.get(action, action)
        payload["hook_name"] = "note_hooks" if comment else "issue_hooks"
        payload["repository"]["path_with_namespace"] = issue.repo
        if comment:
            payload["noteable_type"] = "Issue"
    return payload


def sign(kind: str, payload: Json | bytes, secret: str = SECRET) -> Signed:
    body = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
    about_comment = isinstance(payload, dict) and "comment" in payload
    headers = {"Content-Type": "application/json"}
    if kind == "gitee":
        timestamp = str(int(time.time() * 1000))
        headers["X-Gitee-Event"] = "Note Hook" if about_comment else "Issue Hook"
        headers["X-Gitee-Timestamp"] = timestamp
        headers["X-Gitee-Token"] = gitee_signature(secret, timestamp)
    else:
        headers["X-GitHub-Event"] = "issue_comment" if about_comment else "issues"
        headers["X-Hub-Signature-256"] = github_signature(secret, body)
    return Signed(f"/webhook/{kind}", body, headers)
