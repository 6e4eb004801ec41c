"""The preview page, in Chromium."""

import re
import threading

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from bot.workbench.rendering import page_file, page_names
from tests.conftest import ROOT
from tests.workbench.histories import HOSTILE, LOCKED, preview_of


@pytest.fixture
def folder(page, config_folder):
    """The config folder of the preview that the page has open."""
    server = make_server("127.0.0.1", 0, preview_of(folder := config_folder({})), threaded=True)
    threading.Thread(target=server.serve_forever, args=[0.02]).start()
    page.goto(f"http://127.0.0.1:{server.port}/")
    expect(page.locator("#answered")).to_contain_text("of 52 past errors")
    yield folder
    server.shutdown()


def answering(page, agree):
    """Answers the next question that the page asks, and returns a list that will hold it."""
    asked = []

    def answer(dialog):
        asked.append(dialog.type)
        (dialog.accept if agree else dialog.dismiss)()

    page.once("dialog", answer)
    return asked


def test_an_error_is_taught_by_keyboard_and_nothing_typed_is_lost(page, folder):
    groups, english = page.locator("#groups button"), page.get_by_label("Answer in English")
    groups.first.press("Enter")
    expect(page.get_by_label("Text to match")).to_have_value(LOCKED)
    expect(page.locator("#reached")).to_have_text("14 past issues would get it")
    english.fill("Mine, with {{ braces }}.")
    expect(page.locator("#taught-reply")).to_contain_text("Mine, with {{ braces }}.")

    groups.first.press("End")
    page.keyboard.press("Enter")
    expect(page.locator("#past-replies")).to_contain_text(HOSTILE[:20])
    expect(page.locator("img, main b:not(.count, #conflict b), [href^=javascript]")).to_have_count(
        0
    )
    page.get_by_role("button", name="Dismiss").press("Enter")
    expect(page.locator("#dismissed")).to_contain_text("1 dismissed")
    expect(page.get_by_label("Text to match")).to_be_focused()

    groups.first.press("Enter")
    asked = answering(page, agree=False)
    page.get_by_role("button", name="Use this").first.click()
    expect(english).to_have_value("Mine, with {{ braces }}.")
    assert asked == ["confirm"]
    answering(page, agree=True)
    page.get_by_role("button", name="Use this").first.click()
    english.press("Control+Enter")
    expect(page.locator("#answered")).to_contain_text("38% of 52 past errors get an answer, 14")
    expect(page.locator("#groups")).not_to_contain_text("CacheError")
    assert "widgets cache unlock" in (folder / "rules" / "taught.yaml").read_text("utf-8")


def test_an_issue_is_picked_or_pasted_and_its_rule_switched(page, folder):
    page.get_by_role("link", name="Try an issue").click()
    page.get_by_label("Search").fill("evil.test")
    page.locator("#results").get_by_text(HOSTILE).first.click()
    expect(page.locator("#origins")).to_contain_text("password: [hidden]")
    expect(page.locator("#reply")).to_contain_text("seems to contain a secret")
    expect(page.locator("img, #try b, [href^=javascript]")).to_have_count(0)

    page.get_by_label("Title").fill("导入就报错")
    page.get_by_label("Body").fill("ImportError: libGL.so.1: cannot open shared object file")
    reply, switch = page.locator("#reply"), page.locator("#reply [data-rule=libgl]")
    expect(reply).to_contain_text("libgl1")
    switch.press("Enter")
    expect(switch).to_have_text("Turn on")
    expect(reply).not_to_contain_text("libgl1")
    page.keyboard.press("Enter")
    expect(reply).to_contain_text("libgl1")

    with page.expect_event("dialog"):
        answering(page, agree=False)
        page.locator("#results button").first.click()
    expect(page.get_by_label("Title")).to_have_value("导入就报错")


def test_each_template_has_its_own_edits_and_a_conflict_is_shown(page, folder, config_folder):
    page.get_by_role("link", name="Wording").click()
    choose, text = page.get_by_label("Template", exact=True), page.get_by_label("Template text")
    choose.select_option("en/reminder.md")
    text.fill("{{ mising }}")
    expect(page.get_by_role("alert")).to_contain_text("reminder.md:1: unknown variable 'mising'")
    text.fill("Still there?")
    expect(page.locator("#samples")).to_contain_text("Still there?")

    choose.select_option("en/resolved.md")
    original = text.input_value()
    text.fill("Done.")
    for _ in range(3):
        text.press("Control+z")
    expect(text).to_have_value(original)
    text.press("Control+Shift+z")
    answering(page, agree=True)
    page.get_by_role("button", name="Undo edits").click()
    expect(page.locator("#unsaved")).to_have_text("Not saved: en/reminder.md")

    choose.select_option("en/reminder.md")
    config_folder({"templates/en/reminder.md": "Theirs."})
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#theirs")).to_have_text("Theirs.")
    assert (folder / "templates/en/reminder.md").read_text() == "Theirs."
    page.get_by_text("Save mine over it").click()
    expect(page.locator("#done")).to_contain_text("Saved")
    assert (folder / "templates/en/reminder.md").read_text() == "Still there?"

    text.fill("Unsaved.")
    with page.expect_event("dialog"):
        asked = answering(page, agree=False)
        page.get_by_text("中文").click(no_wait_after=True)
    expect(text).to_have_value("Unsaved.")
    assert asked == ["beforeunload"]


def test_reasons_and_refusals_are_in_chinese(page, folder):
    page.goto(f"{page.url}?lang=zh")
    page.locator("#match").fill("fatal error")
    expect(page.locator("#lesson-problem")).to_have_text("要匹配的文本太笼统，不会只有一种答案")
    page.get_by_role("link", name="试一个 issue").click()
    page.locator("#body").fill("ImportError: libGL.so.1: cannot open shared object file")
    expect(page.locator("#reply .reason")).to_contain_text("缺陷；已知报错：libgl；缺少：版本")
    expect(page.locator("#reasons")).to_contain_text("标签 known-issue：已有解决办法。")


def test_every_translated_reason_is_one_that_the_bot_gives():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "bot").rglob("*.py"))
    forms = re.findall(r'^  "([^"]+)":', page_file("shared/reasons.js"), re.MULTILINE)
    pieces = {piece.strip(" :;") for form in forms for piece in re.split(r"\{\w+\}|; ", form)}
    assert [piece for piece in pieces if " " in piece and piece not in source] == []


def test_every_word_has_its_chinese():
    names = page_names("shared", "preview", "backtest") - {"shared/chinese.js"}
    scripts = "".join(page_file(name) for name in names if name.endswith(".js"))
    markup = "".join(page_file(name) for name in names if name.endswith(".html"))
    used = {
        *re.findall(r'\bt\((?:[\w.]+ \? )?"([^"]+)"', scripts),
        *re.findall(r'\bt\([\w.]+ \? "[^"]+" : "([^"]+)"', scripts),
        *re.findall(r'(?:placeholder|aria-label)="([^"]+)"', markup),
        *re.findall(r">\s*([^<>$\s][^<>]*?)\s*<", markup),
    }
    known = set(re.findall(r'^  "([^"]+)":', page_file("shared/chinese.js"), re.MULTILINE))
    assert used - known == {"issuebot", "https://"}
    assert [words for words in known if words not in scripts + markup] == []
