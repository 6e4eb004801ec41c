"""The backtest page, opened from its file in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.reports import LIBGL
from tests.workbench.histories import HOSTILE, RECORDS, write_history

FILLER = "A line about the error in our set-up, and about CUDA.\n" * 60
LONG = {"title": "导入就报错", "body": f"{FILLER}{LIBGL}\n{FILLER}a CUDA\nerror\n{FILLER}The end."}


@pytest.fixture
def opened(page, cli, tmp_path):
    def open_page(records):
        cli("backtest", write_history(tmp_path, records), "--html", tmp_path / "page.html")
        page.goto((tmp_path / "page.html").as_uri())
        return page.locator("article")

    return open_page


def test_issues_stay_text_beside_the_first_human_reply(page, opened, tmp_path):
    issues = opened(RECORDS)
    assert "Zq8" not in (tmp_path / "page.html").read_text("utf-8")
    expect(issues).to_have_count(30)
    expect(issues.first.locator("h2")).to_have_text(HOSTILE)
    expect(issues.first.locator(".said")).to_contain_text(HOSTILE)
    expect(page.locator("img, article b, [href^=javascript]")).to_have_count(0)
    page.get_by_text("Show more").click()
    expect(issues).to_have_count(55)

    page.get_by_role("button", name="get advice").click()
    page.get_by_label("Search").fill("slim image has")
    page.reload()
    expect(page.locator("#count")).to_have_text("1 of 55")
    expect(page.get_by_role("button", name="6 get advice")).to_have_attribute(
        "aria-pressed", "true"
    )
    expect(issues).to_contain_text("First reply: a maintainer, after 30 hours")
    address = "https://example.com/acme/widgets/issues/132"
    expect(issues.get_by_role("link", name="#132")).to_have_attribute("href", address)
    issues.get_by_text("Turn this rule off").click()
    expect(issues.get_by_text("profiles/default.yaml\ndisable: [libgl]")).to_be_visible()


def test_a_long_issue_shows_its_error_and_the_phrase(page, opened):
    issues = opened([LONG, {"title": "Slow", "body": FILLER}])
    page.get_by_label("Search").fill("cuda error")
    expect(issues).to_have_count(1)
    expect(issues.locator("mark")).to_have_text("CUDA error")
    expect(issues.locator(".error-line")).to_have_text(LIBGL)
    expect(issues).not_to_contain_text("The end.")
    page.get_by_text("Show all").click()
    expect(issues).to_contain_text("The end.")
    shares = page.evaluate("[[3, 1000], [1, 5000], [0, 9], [999, 1000]].map((x) => percent(...x))")
    assert shares == ["0.3%", "<0.1%", "0%", "99.9%"]

    page.set_viewport_size({"width": 360, "height": 700})
    page.get_by_text("中文").click()
    expect(page.get_by_text("展开全文")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
