import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from bot.settings.problems import ConfigError
from schemas.generate import FOLDER, generated
from tests.conftest import ROOT

PLACES = {"issuebot": "issuebot.yaml", "profile": "profiles/*.yaml", "rules": "rules/**/*.yaml"}


def faults(kind, text):
    schema = json.loads((FOLDER / f"{kind}.json").read_text("utf-8"))
    data = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return [error.message for error in Draft202012Validator(schema).iter_errors(data)]


def test_the_schemas_are_current():
    for path, text in generated().items():
        Draft202012Validator.check_schema(json.loads(text))
        assert path.read_text("utf-8") == text, "run `make schemas`"


@pytest.mark.parametrize("kind", PLACES)
@pytest.mark.parametrize("folder", ["config", "examples/config"])
def test_our_own_files_validate(folder, kind):
    paths = [*(ROOT / folder).glob(PLACES[kind])]
    assert paths
    assert [(p.name, fault) for p in paths for fault in faults(kind, p.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("kind", "text", "is_valid"),
    [
        ("issuebot", "# nothing yet", True),
        ("issuebot", "repositories: github:acme/widgets", True),
        ("issuebot", "repositories: [github:a/b, {name: 'gitea:a/*', mode: dry-run}]", True),
        ("issuebot", "create_labels: 'no'\nsimilar: 0\nmode:", True),
        ("issuebot", "repositories: {name: github:acme/widgets}", False),
        ("issuebot", "repositories: [{mode: live}]", False),
        ("issuebot", "mode: quiet", False),
        ("issuebot", "similar: perhaps", False),
        ("issuebot", "profiles: {ours: {requierd: log}}", False),
        ("profile", "oldest_supported: 2.10\nrequired: log\nlabels: {bug: false}", True),
        ("profile", "remind_after_days: '7'\nskip:\nkind_labels: {bug: defect}", True),
        ("profile", "routes: [{kinds: bug, assign: lee, when: {version: 2.5}}]", True),
        ("profile", "remind_after_days: -1", False),
        ("profile", "remind_after_days: soon", False),
        ("profile", "kind_labels: {defect: bug}", False),
        ("profile", "routes: [{kinds: defect, labels: core}]", False),
        ("profile", "labels: {defect: bug}", False),
        ("rules", "- {id: 404, match: 404, advice: Check the address.}", True),
        ("rules", "- {id: a, match: [x, y], advice: {zh: 请检查地址。}}", True),
        ("rules", "- {id: a, match: x}", False),
        ("rules", "- {id: a, match: x, advice: {fr: Non.}}", False),
        ("rules", "- {id: a, match: x, advice: y, exmaples: x}", False),
        ("rules", "{id: a, match: x, advice: y}", False),
    ],
)
def test_the_schema_and_the_loader_agree(configured, kind, text, is_valid):
    try:
        configured({PLACES[kind].replace("**/", "").replace("*", "ours"): text})
        loads = True
    except ConfigError:
        loads = False
    assert (loads, not faults(kind, text)) == (is_valid, is_valid)
