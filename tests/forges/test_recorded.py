"""The adapters against the forges' own specifications and recorded payloads."""

import json
import re
from datetime import UTC, datetime

import jsonschema
import pytest

from bot.forges.deliveries import read_delivery
from bot.models import IssueRef
from tests.conftest import SHARED, adapter_for, needs_shared
from tests.reports import REPO, ref_of

pytestmark = needs_shared
FORGES = SHARED / "forges"


def recorded(name):
    return json.loads((FORGES / "payloads" / f"{name}.json").read_bytes())


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("github/ping", "a ping"),
        ("github/issues_labeled", "ignored"),
        ("github/issues_deleted", "ignored"),
        ("gitee/issue_hook_test_button", "a ping"),
        ("gitee/issue_hook_assign", "ignored"),
        ("gitee/note_hook_pr_comment", "a pull request"),
    ],
)
def test_replay_says_why_a_delivery_is_ignored(cli, name, reason):
    result = cli("replay", FORGES / "payloads" / f"{name}.json", "--json")
    assert result.exit_code == 0
    assert reason in json.loads(result.stdout)["reason"]


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("github/issues_opened", "github:Codertocat/Hello-World#1"),
        ("github/issues_opened_with_empty_body", "github:Codertocat/Hello-World#1"),
        ("gitee/issue_hook_open", "gitee:kit101/drone-yml-test#I4CYEO"),
    ],
)
def test_reads_a_new_issue(name, address):
    delivery = read_delivery(name.partition("/")[0], recorded(name))
    assert (str(delivery.ref), delivery.action) == (address, "opened")


def test_reads_gitees_replies(http):
    api = "https://gitee.com/api/v5"
    http.get(f"{api}/user", json=recorded("gitee/rest_user"))
    http.get(f"{api}/repos/kit101/drone-yml-test/issues/I4CD5P", json=recorded("gitee/rest_issue"))
    http.get(
        f"{api}/repos/kit101/drone-yml-test/issues/I4CD5P/comments",
        json=recorded("gitee/rest_issue_comments"),
    )
    gitee, ref = (
        adapter_for("gitee", GITEE_TOKEN="t"),
        IssueRef("gitee", "kit101/drone-yml-test", "I4CD5P"),
    )
    assert gitee.login() == "kit101"
    assert gitee.issue(ref).labels == ("feature",)
    assert [(c.id, c.body) for c in gitee.comments(ref)] == [("6877445", "it's ok.")]


@pytest.mark.parametrize("remote", ["github", "gitee"], indirect=True)
def test_every_request_is_in_the_specification(adapter, remote, http):
    ref = ref_of(remote, remote.open(REPO, "title", "body"))
    adapter.login()
    adapter.issue(ref)
    adapter.edit_comment(ref, adapter.post_comment(ref, "text").id, "other text")
    adapter.is_maintainer(REPO, "someone")
    list(adapter.issues(REPO, datetime.now(UTC)))
    adapter.comments(ref)
    adapter.create_label(REPO, "bug", "ededed")
    adapter.labels(REPO)
    adapter.add_labels(ref, ["bug"])
    adapter.remove_label(ref, "bug")
    adapter.hooks(REPO)
    adapter.create_hook(REPO, "https://example.com/hook", "secret")
    if remote.kind == "gitee":  # The subset of GitHub's specification lacks this call.
        adapter.assign(ref, "someone")

    spec = json.loads((FORGES / f"{remote.kind}-openapi-subset.json").read_bytes())
    for call, sent in zip(remote.calls, http.calls, strict=True):
        method, path = call.lower().split()
        operations = [
            item[method]
            for template, item in spec["paths"].items()
            if method in item
            and re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", template.removeprefix("/v5")), path)
        ]
        assert operations, call
        if content := operations[0].get("requestBody", {}).get("content"):
            schema = {**content["application/json"]["schema"], "components": spec["components"]}
            jsonschema.validate(json.loads(sent.request.body), schema)
