import threading

import pytest

from bot.attachments import MAX_LOG_BYTES, MOST_LOGS, ocr, uploaded
from bot.conversation.waiting import Later
from bot.forges.forge import Unavailable
from bot.models import Issue
from bot.storage import tables
from examples.local_server import wait_for
from examples.memory_forge import Fault
from tests.reports import BUG, LIBGL, REPO, plan_of


@pytest.fixture
def attached(remote):
    """Opens an issue that says little, and links these files."""

    def opened(**files):
        links = (
            f"{'!' * name.endswith('png')}[{name}]({remote.upload(name, data)})"
            for name, data in ((key.replace("_", "."), data) for key, data in files.items())
        )
        return remote.open(REPO, "It crashes on start", "\n".join(links))

    return opened


def downloads(remote):
    return [call for call in remote.calls if call.removeprefix("GET ") in remote.uploads]


def test_reads_a_log_once_and_names_it(new_bot, attached, remote):
    look = new_bot()
    issue = attached(run_log=f"Version: 1.2\npassword=Zx81kQ0pLm\n{LIBGL}".encode("utf-16"))
    look(issue)
    look(issue, "change")
    [reply] = (comment["body"] for comment in issue.comments)
    assert f"run.log: {LIBGL}" in reply
    assert "a password on line 2 of `run.log`" in reply
    assert ("Zx81" in reply, issue.labels) == (False, ["bug", "known-issue"])
    assert len(downloads(remote)) == 1


def test_reads_the_reporters_later_log_and_nobody_elses(new_bot, attached, remote):
    look, issue = new_bot(), attached()
    link = f"[run.txt]({remote.upload('run.txt', LIBGL.encode())})"
    remote.comment(issue, "passer-by", link)
    remote.comment(issue, "reporter", f"> {link}\n\nMine differs.")
    look(issue)
    assert downloads(remote) == []
    remote.comment(issue, "reporter", link)
    look(issue, "change")
    assert "known-issue" in issue.labels


@pytest.mark.parametrize("fault", ["fails", "too large", "turned off"])
def test_a_log_that_is_not_read_changes_nothing(new_bot, attached, remote, triages, fault):
    issue = attached(run_log=LIBGL.encode() + b"\n" * MAX_LOG_BYTES * (fault == "too large"))
    remote.faults.append(Fault("attach", times=fault == "fails"))
    new_bot("attachments: false" if fault == "turned off" else "")(issue)
    plain = plan_of(triages["default"], Issue(issue.title, issue.body))
    assert (issue.comments, plain.comment) == ([], None)
    assert issue.labels == list(plain.labels) == ["bug"]


def test_a_passing_fault_takes_nothing_back(new_bot, attached, remote, new_database):
    engine, issue = new_database(), attached(run_log=LIBGL.encode())
    new_bot(engine=engine)(issue)
    remote.faults.append(Fault("attach"))
    with pytest.raises(Unavailable):
        new_bot(engine=engine)(issue, "change")
    assert LIBGL in issue.comments[0]["body"]


def test_the_index_keeps_what_a_log_showed(new_bot, attached, remote, new_database):
    engine = new_database()
    look = new_bot(engine=engine)
    first = attached(run_log=f"password=swordfish\n{LIBGL}".encode())
    first.title += " with swordfish"
    look(first)
    first.state = "closed"
    look(first, "change")
    look(same := remote.open(REPO, *BUG))
    reply = same.comments[0]["body"]
    assert "(closed) has the same error line" in reply
    with engine.connect() as connection:
        titles = [row.title for row in connection.execute(tables.indexed.select())]
    assert "It crashes on start with [hidden]" in titles


def test_a_picture_inside_a_link_is_read(new_bot, remote, monkeypatch):
    monkeypatch.setattr(ocr, "is_installed", lambda: True)
    monkeypatch.setattr(ocr, "read_picture", bytes.decode)
    url = remote.upload("0f", LIBGL.encode())
    new_bot()(issue := remote.open(REPO, "It crashes", f"[![shot]({url})]({url})"))
    assert "known-issue" in issue.labels


def test_downloads_few_logs_and_no_other_file(new_bot, attached, remote, caplog):
    new_bot()(attached(a_zip=b"", **{f"run{number}_log": b"fine" for number in range(9)}))
    assert len(downloads(remote)) == MOST_LOGS
    assert "left out 6 of 9 logs: only 3 are read" in caplog.text


def test_fetches_no_picture_when_the_text_has_the_error(new_bot, attached, remote):
    issue = attached(shot_png=b"")
    issue.body += f"\n{BUG[1]}"
    new_bot()(issue)
    assert downloads(remote) == []


def test_fetches_no_picture_without_the_extra(new_bot, attached, remote, monkeypatch):
    monkeypatch.setattr(ocr, "is_installed", lambda: False)
    new_bot()(issue := attached(shot_png=b""))
    assert (downloads(remote), "as text" in issue.comments[0]["body"]) == ([], True)


def test_pictures_hold_up_no_other_issue(new_bot, attached, remote, monkeypatch):
    reading, may_end = threading.Event(), threading.Event()

    def slow_ocr(data):
        reading.set()
        may_end.wait(60)
        return LIBGL

    monkeypatch.setattr(ocr, "is_installed", lambda: True)
    monkeypatch.setattr(ocr, "read_picture", slow_ocr)
    monkeypatch.setattr(uploaded, "_WAITING_ROOM", 1)
    look, first, second = new_bot(), attached(a_png=b"1"), attached(b_png=b"2")
    threading.Thread(target=look, args=[first], daemon=True).start()
    assert reading.wait(60)
    with pytest.raises(Later):
        look(second)
    look(plain := remote.open(REPO, *BUG))
    assert [len(issue.comments) for issue in (first, second, plain)] == [0, 0, 1]
    may_end.set()
    wait_for(lambda: "known-issue" in first.labels, "the picture's finding")
