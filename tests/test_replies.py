"""Each file in `replies/` holds an issue, and then the labels and the whole reply that it gets.

To add one, write a file that ends after the issue. `make replies` rewrites the labels and the reply
in every file; read its diff before committing.

A line such as `=== issue` opens a section. Before the issue may come a built-in `profile`'s name or
the text of an `own profile`, an `earlier issue`, and what a `maintainer` said under that one.
"""

import json
import os
import re

import pytest

from tests.conftest import ROOT


def record_of(text, number):
    title, _, body = text.partition("\n")
    return {
        "number": number,
        "title": title,
        "body": body.strip(),
        "author": f"reporter-{number}",
        "created_at": f"2024-03-0{number}T09:00:00Z",
    }


def history_of(sections):
    if "earlier issue" in sections:
        earlier = record_of(sections["earlier issue"], 1)
        if said := sections.get("maintainer"):
            comment = {"author": "maintainer", "role": "maintainer", "body": said}
            earlier["comments"] = [comment | {"created_at": "2024-03-01T12:00:00Z"}]
        yield earlier
    yield record_of(sections["issue"], 2)


@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/replies/*.md")), ids=lambda p: p.stem)
def test_the_whole_reply(path, cli, config_folder):
    written = path.read_text("utf-8")
    given = written.partition("=== labels\n")[0]
    sections = {
        name: text.strip()
        for name, text in re.findall(r"(?ms)^=== (.*?)\n(.*?)(?=^=== |\Z)", given)
    }
    result = cli(
        *("replay", "-", "--json", "--profile", sections.get("profile", "default")),
        *("--config", config_folder({"profiles/default.yaml": sections.get("own profile", "")})),
        stdin="\n".join(map(json.dumps, history_of(sections))),
    )
    assert (result.exit_code, result.stderr) == (0, "")
    plan = json.loads(result.stdout.splitlines()[-1])
    labels, reply = ", ".join(plan["labels"]) or "(none)", plan["comment"] or "(none)"
    actual = f"{given}=== labels\n{labels}\n=== reply\n{reply}\n"
    if os.environ.get("REWRITE_REPLIES"):
        path.write_text(actual, "utf-8", newline="\n")
    else:
        assert actual == written, "if the change is meant, run `make replies`"
