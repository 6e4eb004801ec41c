"""The real pages that the project started from."""

import pytest

from bot.models import Issue
from tests.conftest import SHARED, needs_shared
from tests.reports import plan_of

pytestmark = needs_shared


@pytest.fixture
def sample(triages):
    def plan(number, profile):
        [path] = (SHARED / "samples").glob(f"{number}-*")
        title, _, body = path.read_text(encoding="utf-8").partition("\n")
        return plan_of(triages[profile], Issue(title, body))

    return plan


def test_a_build_that_cannot_download(sample):
    plan = sample("000", "paddle")
    assert plan.language == "zh"
    assert "kylin" in plan.fields["os"]
    assert (plan.fields["python"], plan.fields["gcc"]) == ("3.7.12", "7.3.0")
    assert plan.error.endswith("extern_xpu-download] Error 4")
    assert plan.findings[0].evidence == plan.error
    assert plan.missing == ()


def test_installation_notes_get_no_reply(sample):
    plan = sample("001", "tensorflow")
    assert (plan.fields["version"], plan.fields["python"]) == ("1.0.1", "2.7.9")
    assert (plan.error, plan.comment, plan.labels) == (None, None, ())


def test_a_crash_in_a_log_without_line_breaks(sample):
    plan = sample("003", "paddle-lite")
    assert plan.error == "Segmentation fault"
    assert plan.fields["version"].startswith("ddd8fd8")
    assert {secret.kind for secret in plan.secrets} == {"password"}
    assert [finding.certainty for finding in plan.findings] == ["hint"]
    assert "739154" not in repr(plan)
    assert "key_load_public" not in repr(plan)


def test_an_abort_with_an_environment_dump(sample):
    plan = sample("004", "ascend")
    assert plan.error.endswith("DoRunAsync Failed")
    assert [finding.certainty for finding in plan.findings] == ["hint"]
    assert plan.fields["python"] == "3.7"
    assert [secret.kind for secret in plan.secrets] == ["key"]
    assert "q7Rk2mVx" not in repr(plan)
