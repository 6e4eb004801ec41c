"""Reports as people write them. Every text here is made up."""

import pytest

from bot.models import Issue
from tests.reports import plan_of


@pytest.mark.parametrize(
    ("title", "body", "language"),
    [
        (
            "ValueError in train.py",
            "### Describe the bug\n换了数据集就这样\nValueError: the file is empty",
            "zh",
        ),
        ("安装报错", "The build of the wheel is not supported on this platform", "zh"),
        (
            "[问题] Export hangs",
            "### 问题描述 Issue Description\nI ran it and nothing happens.",
            "en",
        ),
        ("Wrong tone", 'I call tts("今天天气很好") and the tone is wrong.', "en"),
        ("インストールできません", "環境は次の通りです。", "en"),
    ],
)
def test_language(triages, title, body, language):
    assert plan_of(triages["paddle"], Issue(title, body)).language == language
