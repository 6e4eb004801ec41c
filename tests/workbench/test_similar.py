import gzip
import json
import random
import re

import pytest

from bot.triage.reply import SHORT_ENOUGH
from bot.workbench.rendering import comment_html
from tests.conftest import ROOT, SHARED, needs_shared
from tests.reports import BUG, REPO, UNKNOWN_BUG

FORM = """### Describe the bug\n\n{}\n\n### Version\n\n1.2.3\n\n### Checklist\n
- [x] I have searched the existing issues and read the documentation"""
SHAPES = "ValueError: the input of the layer must have as many channels as its filter, not {}"
SERIES = "{} Remove the unused imports from every source file of the main module"
NOTICE = "Log:\n```\nCould not load the plugin 'libturbo.so', so gears will turn slowly\n```"
SIBLINGS = [("[Android]", "[iOS]"), ("Step 12:", "Step 47:"), ("Client:", "Server:")]


def record(number, title=UNKNOWN_BUG[0], body=UNKNOWN_BUG[1], **more):
    url = f"https://github.com/{REPO}/issues/{number}"
    return {"repo": REPO, "number": number, "title": title, "body": body, "url": url, **more}


def shown(result):
    return [other["number"] for other in result["similar"] if other["shown"]]


@pytest.fixture
def replayed(cli):
    def run(records, *arguments):
        output = cli("replay", "-", "--json", *arguments, stdin=json.dumps(records)).stdout
        return [json.loads(line) for line in output.split("\n") if line]

    return run


def test_ranks_ten_and_links_three_without_a_backlink(replayed):
    last = replayed([record(number, state="closed") for number in range(1, 14)])[-1]
    assert [other["number"] for other in last["similar"]] == [str(n) for n in range(12, 2, -1)]
    assert shown(last) == ["12", "11", "10"]
    link = f"[Issue 12](https://redirect.github.com/{REPO}/issues/12) (closed) has the same error"
    assert link in last["comment"]
    assert not re.search(r"#\d|//github\.com|duplicate", last["comment"])


def test_earlier_is_by_date_else_by_number_whatever_the_inputs_order(replayed):
    assert [shown(result) for result in replayed([record(10), record(9)])] == [["9"], []]
    dated = [record(9, created_at="2024-02-01"), record(10, created_at="2024-01-01")]
    assert [shown(result) for result in replayed(dated)] == [["10"], []]


@pytest.mark.parametrize(
    "earlier",
    [{"repo": "acme/gears"}, {"security_hole": True}, {"pull_request": {}}, {"number": 2}],
    ids=str,
)
def test_some_issues_are_never_candidates(replayed, earlier):
    assert replayed([record(1) | earlier, record(2)])[1]["similar"] == []


@pytest.mark.parametrize(
    ("one", "other", "is_linked"),
    [
        (
            ("导出表格时中文变成乱码", "导出后打开全是乱码"),
            ("【求助】导出表格时，中文变成乱码", "导出后是乱码"),
            True,
        ),
        (("Exporting tables garbles accents", ""), ("Table export garbled accent", ""), True),
        (("Export is slow", FORM.format("Slow")), ("Login is broken", FORM.format("No")), False),
        (("Export", "Segmentation fault"), ("Login", "Segmentation fault"), False),
        (("Export", SHAPES.format(3)), ("Login", SHAPES.format(3)), True),
        (("Export", SHAPES.format(3)), ("Login", SHAPES.format(9)), False),
        *(((SERIES.format(a), ""), (SERIES.format(b), ""), False) for a, b in SIBLINGS),
        (UNKNOWN_BUG, (UNKNOWN_BUG[0], "KeyError: 'rotor_speed'"), False),
        (UNKNOWN_BUG, (UNKNOWN_BUG[0], f"Like #1.\n{UNKNOWN_BUG[1]}"), False),
    ],
)
def test_links_only_what_is_very_likely_the_same_and_is_news(replayed, one, other, is_linked):
    assert bool(shown(replayed([record(1, *one), record(2, *other)])[1])) == is_linked


@pytest.mark.parametrize(
    ("one", "other", "is_linked"),
    [
        ("Export drops a column", "Login takes a minute", False),
        ("Plugin libturbo is missing", "Login takes a minute", False),
        ("Login takes a minute", "Plugin libturbo is missing", False),
        ("Plugin libturbo is missing", "Where do I get libturbo?", True),
        ("Login takes a minute", "Login takes a minute", True),
    ],
)
def test_a_line_in_no_error_format_links_only_reports_about_it(replayed, one, other, is_linked):
    results = replayed([record(1, one, NOTICE), record(2, other, NOTICE)])
    assert all("libturbo.so" in result["error"] for result in results)
    assert bool(shown(results[1])) == is_linked


def test_a_forms_default_title_makes_no_link(replayed):
    introduction = "Thanks for taking the time to fill out this report. Describe it in detail.\n"
    chance, words = random.Random(1), [f"{a}{b}ter" for a in "bdfgklmp" for b in "aeiou"]
    records = [
        record(
            number,
            " ".join(chance.sample(words, 4)) if number % 10 else "Please give a short summary",
            introduction + " ".join(chance.sample(words, 5)),
        )
        for number in range(40)
    ]
    assert not any(map(shown, replayed(records)))


def test_an_earlier_issues_text_stays_text(replayed):
    title = f"{UNKNOWN_BUG[0]} ` @all #7 ![](http://x/y) <b> --password=Zx81kQ0pLm"
    hostile = [record(1, title), record("2 @all"), record(333333, url="http://x/) @all")]
    comment = replayed(hostile)[-1]["comment"]
    assert "Issue 1 (open)" in comment
    assert "Zx81" not in comment
    assert not re.search(
        "@all|#7|<img|<b>|<a ", re.sub("<code>.*?</code>", "", comment_html(comment))
    )


def test_only_a_template_of_ones_own_prints_a_title_and_then_masked(replayed, config_folder):
    records = [record(1, "Fails as bob with Winter2031"), record(2)]
    assert "Fails as bob" not in replayed(records)[1]["comment"]
    folder = config_folder({"templates/en/similar.md": "{{ similar[0].title }}"})
    assert "`Fails as bob with [hidden]`" in replayed(records, "--config", folder)[1]["comment"]


def test_links_give_way_to_advice(replayed, config_folder):
    advice = "Wait. " * (SHORT_ENOUGH // 6 - 40)
    folder = config_folder({"rules/own.yaml": f"- {{id: own, match: libGL, advice: {advice}}}"})
    last = replayed([record(1, *BUG), record(2, *BUG)], "--config", folder)[1]
    assert (len(last["similar"]), shown(last), len(last["findings"])) == (1, [], 1)


def test_a_reply_template_without_links_stays_silent(replayed, config_folder):
    current = (ROOT / "templates/en/reply.md").read_text(encoding="utf-8")
    older = current.replace(" or similar", "").replace("similar", "false")
    folder = config_folder({"templates/en/reply.md": older})
    last = replayed([record(1), record(2)], "--config", folder)[1]
    assert (shown(last), last["comment"]) == ([], None)


def test_backtest_counts_links(cli):
    output = cli("backtest", "-", "--json", stdin=json.dumps([record(1), record(2)])).stdout
    assert json.loads(output)["outcomes"]["link"] == 1


@needs_shared
def test_recall_on_real_duplicates():
    from benchmarks.similar_recall import recall

    with gzip.open(SHARED / "corpus/duplicates_hadoop.jsonl.gz") as lines:
        found = recall([json.loads(line) for line in lines])
    assert all(found[rank] >= floor for rank, floor in {1: 0.6, 5: 0.85, 10: 0.89}.items())
