"""A history for the pages' tests, and the preview's server on it."""

import json

from bot.cli.history import History
from bot.cli.options import in_checkout
from bot.settings.environment import Environment
from bot.triage.check import proven
from bot.workbench.preview.app import create_preview
from bot.workbench.preview.folder import ConfigFolder
from examples.history import issues

HOSTILE = "</script><img src=//evil.test/a onerror=document.title='hit'> <b>$data</b>"
HOSTILE_RECORD = {
    "repo": "acme/widgets",
    "url": "javascript:document.title='hit'",
    "created_at": "2020-01-01T00:00:00Z",
    "title": HOSTILE,
    "body": f"ValueError: {HOSTILE}\npassword: Zq8-planted-41",
    "labels": [HOSTILE],
    "comments": [{"role": "maintainer", "body": f"See {HOSTILE}\npassword: Zq8-planted-42"}],
}
#: The made-up tracker's 53 issues come after two hostile ones.
RECORDS = [HOSTILE_RECORD | {"number": 1}, HOSTILE_RECORD | {"number": 2}, *issues()]
LOCKED = "CacheError: could not lock … (held by pid …)"


def write_history(folder, records=RECORDS):
    (path := folder / "history.jsonl").write_text("\n".join(map(json.dumps, records)))
    return path


def preview_of(folder, records=RECORDS, checkout=None):
    history = list(History([write_history(folder.parent, records)]))
    own = ConfigFolder(Environment(), folder, in_checkout(checkout, proven, folder))
    return create_preview(own, history, None)
