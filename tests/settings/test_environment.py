from pathlib import Path

import pytest

from bot.settings.environment import ServerEnvironment, load_environment
from bot.settings.problems import ConfigError
from tests.conftest import ROOT


def test_the_example_file_gives_the_defaults():
    Path(".env").write_bytes((ROOT / ".env.example").read_bytes())
    assert load_environment(ServerEnvironment).model_dump() == ServerEnvironment().model_dump()


def test_reads_dotenv_as_people_save_it_and_real_variables_win(monkeypatch):
    text = 'ISSUEBOT_DRY_RUN = true\r\nexport PORT=1\r\nISSUEBOT_REPOS="github:A/b, gitee:c/*,"\r\n'
    Path(".env").write_bytes(text.encode("utf-8-sig"))
    monkeypatch.setenv("PORT", "2")
    environment = load_environment(ServerEnvironment)
    assert (environment.issuebot_dry_run, environment.port) == (True, 2)
    assert environment.issuebot_repos == ("github:a/b", "gitee:c/*")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"PORT=1\n\nISSUEBOT_DRY_RUN: 1\n", ".env:3: expected NAME=value"),
        (b"ISSUEBOT_DRY_RUN=maybe", "ISSUEBOT_DRY_RUN: "),
        (b"ISSUEBOT_REPOS=acme/widgets", "ISSUEBOT_REPOS: 'acme/widgets' is not like"),
        ("GITEE_TOKEN=“private”".encode(), "GITEE_TOKEN: holds"),
        ("PORT=1".encode("utf-16"), "save it as UTF-8"),
    ],
)
def test_a_fault_is_named_without_the_secret(content, message):
    Path(".env").write_bytes(content)
    with pytest.raises(ConfigError, match=message) as raised:
        load_environment(ServerEnvironment)
    assert "private" not in str(raised.value)


@pytest.mark.parametrize("in_file", [True, False])
@pytest.mark.parametrize(
    ("name", "right"),
    [
        ("ISSUEBOT_DRYRUN", "ISSUEBOT_DRY_RUN"),
        ("issuebot_dry_run", "ISSUEBOT_DRY_RUN"),
        ("ISSUE_BOT_DRY_RUN", "ISSUEBOT_DRY_RUN"),
        ("ISSUEBOT_DYR_RUN", "ISSUEBOT_DRY_RUN"),
        ("ISSUEBOT_DRY", "ISSUEBOT_DRY_RUN"),
        ("ISSUEBOT_REPO", "ISSUEBOT_REPOS"),
        ("GITEA_WEBHOOK_SECRETS", "GITEA_WEBHOOK_SECRET"),
        ("DATABSE_URL", "DATABASE_URL"),
    ],
)
def test_a_near_miss_gives_the_right_name(monkeypatch, name, right, in_file):
    Path(".env").write_text("ISSUEBOT_DRY_RUN=0\n" + f"{name}=private" * in_file)
    if not in_file:
        monkeypatch.setenv(name, "private")
    with pytest.raises(ConfigError) as raised:
        load_environment(ServerEnvironment)
    problem = f"unknown variable {name!r}; did you mean {right!r}?"
    assert str(raised.value) == ".env: " * in_file + problem


@pytest.mark.parametrize(("name", "right"), [("DRY_RUN", "ISSUEBOT_DRY_RUN"), ("port", "PORT")])
def test_a_common_word_is_a_near_miss_only_in_the_file(monkeypatch, name, right):
    monkeypatch.setenv(name, "1")
    assert load_environment(ServerEnvironment) == ServerEnvironment()
    Path(".env").write_text(f"{name}=1")
    with pytest.raises(ConfigError, match=f"did you mean '{right}'"):
        load_environment(ServerEnvironment)


def test_the_names_of_other_programs_pass():
    names = [
        "ISSUEBOT_PORT",
        "ISSUEBOT_SERVICE_HOST",
        "ISSUEBOT_PORT_8000_TCP",
        "ISSUEBOT_CONFIG_PORT",
        "GITHUB_REPOSITORY",
        "GITHUB_ACTOR",
        "GITHUB_ACTOR_ID",
        "GITHUB_URL",
        "GITHUB_SERVER_URL",
        "GITHUB_APP_URL",
        "GITHUB_GRAPHQL_URL",
        "GITEA_ACTIONS",
        "GITEA_REPOSITORY",
        "GITEA_URL",
        "GITEA_PORT",
        "GITLAB_TOKEN",
        "GH_TOKEN",
        "HOSTNAME",
        "GITHUB_TOKEN_2",
    ]
    variables = dict.fromkeys([*names, "GITHUB_TOKEN"], "1")
    assert load_environment(ServerEnvironment, variables).github_token == "1"
