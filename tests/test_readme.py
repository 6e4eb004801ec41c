import json
import re

import pytest

from tests.conftest import ROOT

READMES = ("README.md", "README.zh-CN.md")


def workflow_in(name):
    return re.search(r"(?s)```yaml\n(.*?)```", (ROOT / name).read_text("utf-8"))[1]


@pytest.mark.parametrize("name", READMES)
def test_the_issue_gets_the_reply_that_is_shown(cli, name):
    _, issue, between, reply, *_ = re.split(r"(?m)((?:^>.*\n)+)", (ROOT / name).read_text("utf-8"))
    issue, reply = (re.sub("(?m)^> ?", "", quote).strip() for quote in (issue, reply))
    result = json.loads(cli("replay", "-", "--json", stdin=issue.replace("**", "", 2)).stdout)
    assert result["comment"] == reply
    assert result["labels"] == re.findall("`(.*?)`", between)


def test_both_languages_show_one_workflow():
    assert len({workflow_in(name) for name in READMES}) == 1
