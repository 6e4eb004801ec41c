import gzip
import json
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

from bot.workbench.inputs import read_entries
from examples.deliveries import payload_for
from examples.memory_forge import MemoryForge
from tests.reports import BUG, BUG_LABELS, FEATURE, REPO

RECORD = {"title": BUG[0], "body": BUG[1]}
LINE = json.dumps(RECORD) + "\n"
TEXT = "\n".join(BUG)


def delivery(kind):
    forge = MemoryForge(kind)
    return json.dumps(payload_for(forge, forge.open(REPO, *BUG)), indent=2).encode()


FORMS = {
    "a.jsonl": LINE.encode(),
    "a.jsonl.gz": gzip.compress(LINE.encode(), mtime=0),
    "bom.jsonl": f"{LINE}\n".replace("}\n", "}\r\n").encode("utf-8-sig"),
    "list.json": json.dumps([{"number": 4, **RECORD}], indent=2).encode(),
    "powershell.json": json.dumps([RECORD]).encode("utf-16"),
    "closed.jsonl": json.dumps({**RECORD, "state": "closed", "labels": None}).encode(),
    "powershell-lines.json": f"{LINE}\n".encode("utf-16"),
    "powershell.txt": TEXT.encode("utf-16"),
    "record.txt": LINE.encode(),
    "list.txt": json.dumps([RECORD], indent=2).encode(),
    "indented.jsonl": json.dumps(RECORD, indent=2).encode(),
    "a.md": f"# {TEXT}".encode(),
    "notepad.txt": f"\n{TEXT}".replace("\n", "\r\n").encode("utf-8-sig"),
    "github.json": delivery("github"),
    "gitee.json": delivery("gitee"),
}


def results_of(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("piped", [False, True])
@pytest.mark.parametrize("name", FORMS)
def test_reads_each_form(cli, name, piped):
    Path(name).write_bytes(FORMS[name])
    result = cli("replay", "-" if piped else name, "--json", stdin=FORMS[name])
    assert result.exit_code == 0
    assert [found["labels"] for found in results_of(result)] == [BUG_LABELS]


def test_reads_a_folder_in_order(cli, config_folder):
    folder = config_folder(
        {"b/x.md": "\n".join(FEATURE), "a.jsonl": LINE, "LICENSE": "?", ".git/x.json": "?"}
    )
    assert [found["kind"] for found in results_of(cli("replay", folder, "--json"))] == [
        "bug",
        "feature",
    ]


def test_a_stray_first_line_costs_no_record(cli):
    Path("a.jsonl").write_text(f"[warning] slow down\n{LINE}")
    result = cli("replay", "a.jsonl", "--json")
    assert (result.stderr.split()[0], len(results_of(result))) == ("a.jsonl:1:", 1)


def test_a_heading_mark_is_no_part_of_the_title():
    Path("a.md").write_text("#\xa0It fails", encoding="utf-8")
    assert [entry.content.title for entry in read_entries([Path("a.md")])] == ["It fails"]


def test_a_file_that_is_passed_over_is_named(cli, config_folder):
    result = cli("replay", config_folder({"a.jsonl": LINE, "b.csv": "?"}), "--json")
    assert (result.exit_code, len(results_of(result))) == (0, 1)
    assert "b.csv: passed over" in result.stderr


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", (LINE * 2).encode("utf-16")),
        ("a.json", LINE.encode("utf-8-sig") * 2),
        ("a.txt", (LINE * 2).encode()),
        ("a.json", f"[\n{LINE[:-1]},\n{LINE}]".encode()),
        ("a.json", f"[{LINE[:-1]}]\n".encode() * 2),
    ],
    ids=["utf-16", "joined", "txt", "array", "pages"],
)
def test_reads_every_record_whatever_the_name(cli, name, content):
    Path(name).write_bytes(content)
    result = cli("replay", name, "--json")
    assert [found["labels"] for found in results_of(result)] == [BUG_LABELS] * 2


@pytest.mark.parametrize("title", ['{"ok": false} is all I get', "[] is refused", "[Bug] [GPU]"])
def test_a_title_may_look_like_json(cli, title):
    Path("a.md").write_text(f"{title}\n{BUG[1]}")
    assert results_of(cli("replay", "a.md", "--json"))[0]["findings"][0]["rule"] == "libgl"


def test_decomposed_accents_link_like_composed_ones(cli):
    title = "Le résumé généré répète l'en-tête après la première réécriture"

    def similar(form):
        titles = enumerate([title, unicodedata.normalize(form, title)], 1)
        lines = (json.dumps({"number": n, "title": text, "body": ""}) for n, text in titles)
        return results_of(cli("replay", "--json", stdin="\n".join(lines)))[1]["similar"]

    assert similar("NFD") == similar("NFC") != []


@pytest.mark.parametrize(
    ("typed", "kind"),
    [
        ({"type": {"name": "Feature"}}, "feature"),
        ({"type": "Question"}, "question"),
        ({"issue_type": "需求"}, "feature"),
        ({"issue_type": "缺陷", "title": FEATURE[0], "body": FEATURE[1]}, "bug"),
        ({"issue_type": "Bug-Report", "title": FEATURE[0], "body": FEATURE[1]}, "bug"),
        ({"type": {"name": "Task"}}, "bug"),
        ({"issue_type": "任务", "title": FEATURE[0], "body": FEATURE[1]}, "feature"),
        ({"type": None}, "bug"),
    ],
)
def test_a_type_decides_the_kind_unless_it_is_a_default(cli, typed, kind):
    assert results_of(cli("replay", "--json", stdin=json.dumps(RECORD | typed)))[0]["kind"] == kind


def test_json_has_the_public_keys(cli):
    [found] = results_of(cli("replay", "--json", stdin=json.dumps({"number": 12, **RECORD})))
    assert " ".join(found) == (
        "number kind language fields missing error findings secrets similar labels comment reason"
    )
    assert (found["number"], found["missing"]) == ("12", ["version"])
    assert list(found["findings"][0]) == ["rule", "certainty", "evidence", "advice"]


def test_shows_comment_labels_and_reason(cli):
    shown = cli("replay", stdin=TEXT).stdout
    assert "reason: bug; known error: libgl; missing: version" in shown
    assert "labels: bug, known-issue, needs-info" in shown
    assert "**This is a known error:**" in shown


@pytest.mark.parametrize("name", ["a.jsonl", "a.json"])
@pytest.mark.parametrize(
    ("bad", "problem"),
    [
        (b"{not json", "not valid JSON"),
        (b'{"body": "no title"}', "title: Field required"),
        (b'{"title": "no body"}', "body: Field required"),
        (b"7", "expected a JSON object"),
        (b'{"title": "\xff"}', "not UTF-8"),
        (b"[" * 100_000, "JSON nested"),
        (json.dumps({"title": "t", "body": "x" * 10**6}).encode(), "the issue has 1,000,001"),
    ],
    ids=range(7),
)
def test_a_bad_line_is_named_and_the_others_run(cli, name, bad, problem):
    Path(name).write_bytes(LINE.encode() + bad + b"\n" + LINE.encode())
    result = cli("replay", name, "--json")
    assert (result.exit_code, len(results_of(result))) == (1, 2)
    assert result.stderr.startswith(f"{name}:2: {problem}")


@pytest.mark.parametrize(
    ("name", "content", "problem"),
    [
        ("absent.md", None, "No such file"),
        ("empty.md", b"", "empty"),
        ("gbk.txt", "报错".encode("gbk"), "save it as UTF-8"),
        ("cut.jsonl.gz", gzip.compress(LINE.encode(), mtime=0)[:30], "Compressed file ended"),
        ("issues.csv", b"1,It fails,Always", "a .csv file is not read"),
        ("table.txt", b"number;Title;Body\n1;It fails;Always", "a table, such as CSV"),
        ("front.md", b"---\ntitle: It fails\n---", "the first line must be the issue's title"),
        ("two.json", json.dumps(RECORD, indent=1).encode() * 2, "each on one line"),
        ("fenced.json", b"```json\n[\n]\n```", "remove the ``` lines"),
        ("noted.json", b"[\n  // none\n]", "JSON has no comments"),
        ("cut.json", b'[\n{"title": ', "2: not valid JSON"),
    ],
)
def test_a_bad_file_is_named(cli, name, content, problem):
    if content is not None:
        Path(name).write_bytes(content)
    result = cli("replay", name)
    assert result.exit_code == 1
    assert result.stderr.startswith(f"{name}:")
    assert problem in result.stderr


def test_issue_text_cannot_drive_the_terminal(cli):
    record = {"number": "1\x1b]0;x\x07", "title": "t", "body": "ValueError: \x1b[2J\x9b2J\ud800"}
    shown = cli("replay", stdin=json.dumps(record)).stdout
    assert "ValueError" in shown
    assert not {"\x1b", "\x07", "\x9b"} & set(shown)


def test_loads_neither_the_queue_nor_a_network_client():
    command = [sys.executable, "-X", "importtime", "-m", "bot", "replay", "-"]
    imports = subprocess.run(command, input=TEXT, text=True, capture_output=True, check=True).stderr
    assert "bot.triage" in imports
    assert not any(f" {name}\n" in imports for name in ("dbos", "requests", "github"))
