"""Labels arrive, whatever a forge does with one that it does not know."""

import pytest

from bot.conversation.labels import Labeller
from examples.memory_forge import Fault
from tests.reports import REPO, ref_of


@pytest.fixture
def label(adapter, remote):
    labeller = Labeller()

    def label_a_new_issue():
        issue = remote.open(REPO, "title", "")
        return labeller.add(adapter, ref_of(remote, issue), ["needs-info"], True), issue.labels

    return label_a_new_issue


@pytest.mark.parametrize("dropped", [False, True])
def test_a_deleted_label_is_made_again(label, remote, dropped):
    label()
    remote.labels[REPO].clear()
    if dropped:
        remote.faults.append(Fault("POST .*/issues/.*/labels", 201, text="[]"))
    assert label() == (["needs-info"], ["needs-info"])


def test_a_dropped_label_does_not_count_as_added(label, remote, caplog):
    remote.faults.append(Fault("POST .*/issues/.*/labels", 201, text="[]", times=99))
    assert label() == ([], [])
    assert "did not take" in caplog.text


@pytest.mark.parametrize("remote", ["gitee"], indirect=True)
def test_gitee_may_want_a_form(label, remote, http):
    remote.faults.append(Fault(f"POST /repos/{REPO}/labels", 400))
    assert label() == (["needs-info"], ["needs-info"])
    assert any(str(call.request.body).startswith("name=needs-info&color=") for call in http.calls)
