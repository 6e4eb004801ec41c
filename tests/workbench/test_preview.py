"""The preview's server: what it saves, and what it refuses."""

import json

import pytest
import requests

from bot.settings.config import built_in
from examples.local_server import LocalServer, wait_for
from tests.reports import BUG
from tests.workbench.histories import LOCKED, RECORDS, preview_of, write_history

LESSON = {
    "signature": LOCKED,
    "match": LOCKED,
    "id": "locked",
    "zh": "  请解锁：\n\n    unlock # x",
}
MAIN_FILE = """\
# Ours.
profile: widgets   # for all
profiles:
  widgets:
    oldest_supported: 1.10
    disable:   # noisy ones
      - torch-oom  # never ours
      # Before the next key.
    required: [version]
# The end.
"""


@pytest.fixture
def preview(config_folder):
    def start(files, records=RECORDS, checkout=None):
        client = preview_of(config_folder(files), records, checkout).test_client()
        settled(client)
        return client

    return start


def settled(client):
    def state():
        return (now := client.get("/api/state").json)["busy"] is False and now

    return wait_for(state, "the history to be read")


def switch(client, rule, on, profile="widgets"):
    return client.post("/api/switch", json={"rule": rule, "profile": profile, "on": on})


def test_a_taught_rule_reaches_the_issues_that_were_promised(preview, cli, tmp_path):
    earlier = "# Ours.\n- id: first  # keep\n  match: a telling phrase\n  advice: Do it.\n# Last.\n"
    client = preview({"rules/taught.yaml": earlier})
    reach = client.post("/api/reach", json=LESSON).json["issues"]
    assert client.post("/api/teach", json=LESSON).status_code == 200
    assert (tmp_path / "config/rules/taught.yaml").read_text("utf-8").startswith(earlier)

    lines = cli("replay", "history.jsonl", "--json", "--config", "config").stdout.splitlines()
    found = {place: json.loads(line)["findings"] for place, line in enumerate(lines)}
    given = {place: one[0]["advice"] for place, one in found.items() if "locked" in str(one)}
    assert given == {one["place"]: LESSON["zh"].strip() for one in reach if not one["why_not"]}
    state = settled(client)
    assert (len(given), state["figures"]["own"]) == (14, 14)
    assert LOCKED not in [group["signature"] for group in state["groups"]]

    switch(client, "locked", on=False, profile="default")
    state = settled(client)
    assert (state["figures"]["own"], state["groups"][0]["signature"]) == (0, LOCKED)


def test_a_shortened_text_reaches_further(preview):
    records = [{"title": "Stops", "body": f"GearError: the spindle is dry{n}"} for n in ("", "ing")]
    client, whole = preview({}, records), "GearError: the spindle is dry"

    def reached(match):
        lesson = {"signature": whole, "match": match, "id": "dry"}
        return len(client.post("/api/reach", json=lesson).json["issues"])

    assert (reached(whole), reached("the spindle is"), reached("the spindle … dry")) == (1, 2, 0)


@pytest.mark.parametrize(
    ("fault", "problem"),
    [
        ({"zh": " "}, "write the answer"),
        ({"id": "libgl"}, "there is a rule 'libgl' already"),
        ({"id": "../x"}, "id: use up to 60 letters"),
        ({"match": "fatal error …"}, "too general"),
        ({"source": "javascript:x"}, "source: expected an http"),
    ],
)
def test_a_bad_lesson_is_refused(preview, tmp_path, fault, problem):
    assert (
        problem in preview({}, RECORDS[:1]).post("/api/teach", json=LESSON | fault).json["problem"]
    )
    assert list((tmp_path / "config").iterdir()) == []


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_switching_a_rule_keeps_the_file_and_its_comments(preview, tmp_path, line_end):
    source, path = MAIN_FILE.replace("\n", line_end), tmp_path / "config" / "issuebot.yaml"
    client = preview({"issuebot.yaml": source}, RECORDS[:1])
    switch(client, "libgl", on=False)
    reply = client.post("/api/reply", json={"title": BUG[0], "body": BUG[1]}).json
    assert reply["off"] == ["libgl"]
    assert "libgl" not in reply["rules"]
    switch(client, "libgl", on=True)
    assert path.read_bytes() == source.encode()

    switch(client, "torch-oom", on=True)
    assert settled(client)["off"] == []
    for kept in ("# noisy ones", "# never ours", "# Before the next key.", "1.10", "# The end."):
        assert kept in path.read_text()


def test_a_dismissed_error_stays_so_until_restored(preview):
    preview({"dismissed.yaml": "# Not ours.\n"}).post("/api/dismiss", json={"signature": LOCKED})
    client = preview({})
    assert LOCKED not in [group["signature"] for group in settled(client)["groups"]]
    client.post("/api/dismiss", json={"signature": LOCKED, "dismissed": False})
    assert settled(client)["groups"][0]["signature"] == LOCKED


def test_a_broken_file_is_shown_until_it_is_mended(preview, config_folder):
    client = preview({}, RECORDS[:1])
    folder = config_folder({"rules/taught.yaml": "- id: [x"})
    for _ in range(2):
        assert "taught.yaml:" in client.get("/api/state").json["problem"]
    assert "taught.yaml:" in client.post("/api/teach", json=LESSON).json["problem"]
    assert (folder / "rules/taught.yaml").read_text() == "- id: [x"
    config_folder({"rules/taught.yaml": ""})
    assert client.get("/api/state").json["problem"] == ""


def test_every_template_can_be_seen(preview):
    client = preview({}, RECORDS[:1])
    templates = built_in().templates
    marked = {name: f"(in {name})\n{file.source}" for name, file in templates.items()}
    for name in templates:
        sample = client.post("/api/sample", json={"name": name, "templates": {name: marked[name]}})
        assert f"(in {name})" in sample.json["html"][0]


def test_a_checkout_is_used_and_never_shadows_a_save(preview, tmp_path):
    own = tmp_path / "checkout/.github/issuebot"
    for name, text in {
        "templates/en/footer.md": "Ours",
        "profiles/default.yaml": "disable: libgl",
    }.items():
        (own / name).parent.mkdir(parents=True)
        (own / name).write_text(text)
    client = preview({}, RECORDS[:1], tmp_path / "checkout")
    assert "issuebot Ours" in client.post("/api/reply", json={"picked": 0}).json["html"]
    edit = {"name": "en/footer.md", "text": "x", "base": "Ours"}
    assert "the checkout has its own" in client.post("/api/save", json=edit).json["problem"]
    assert "a profile outside" in switch(client, "libgl", True, "default").json["problem"]


def test_other_sites_cannot_drive_the_preview(tmp_path):
    def save(name="en/footer.md", **headers):
        base = built_in().templates["en/footer.md"].source
        body = json.dumps({"name": name, "text": "x", "base": base})
        headers = {"Content-Type": "application/json", **headers}
        return requests.post(
            f"{server.url}/api/save", body, headers=headers, timeout=30
        ).status_code

    arguments = ["preview", str(write_history(tmp_path)), "--port", "0", "--config", "new/folder"]
    with LocalServer(tmp_path, {}, arguments=arguments) as server:
        assert save(Origin="https://evil.test") == 403
        assert save(Host="evil.test") == 400
        assert save(**{"Content-Type": "text/plain"}) == 415
        assert save("../../escaped.md") == 422
        assert list(tmp_path.rglob("*.md")) == []
        assert save() == 200
    assert (tmp_path / "new/folder/templates/en/footer.md").read_text() == "x"


def test_a_remembered_answer_counts_and_can_be_turned_off(preview):
    said = {"role": "maintainer", "body": "Oil it.\n\n/bot remember"}
    report = {"title": "Stops", "body": "GearError: the spindle is dry"}
    client = preview({}, [report | {"number": 1, "comments": [said]}, report | {"number": 2}])
    assert (settled(client)["figures"]["own"], settled(client)["groups"]) == (1, [])
    assert client.post("/api/reply", json={"picked": 1}).json["rules"] == ["answer-1"]
    switch(client, "answer-1", on=False, profile="default")
    assert client.post("/api/reply", json={"picked": 1}).json["off"] == ["answer-1"]
    assert settled(client)["figures"]["own"] == 0
