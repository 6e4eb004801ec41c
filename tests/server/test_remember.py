"""`/bot remember` on a live forge."""

import json
from datetime import timedelta
from pathlib import Path

import pytest
import yaml

from bot.forges.forge import Unavailable
from bot.storage.answers import StoredAnswers
from examples.local_server import settings_for
from examples.memory_forge import BOT, MAINTAINER, Fault
from tests.reports import REPO

ANSWER = "Run `widgets migrate` once, and start again."
OTHER_ERROR = "SchemaError: table 'belts' in /srv/a/main.db is 3 versions behind"


def report(folder="a", versions=3, table="gears"):
    error = f"SchemaError: table '{table}' in /srv/{folder}/main.db is {versions} versions behind"
    return "It does not start", f"Version: 1.2.3\n```\n{error}\n```"


def ours(issue):
    return [comment["body"] for comment in issue.comments if comment["user"]["login"] == BOT]


@pytest.fixture
def engine(new_database):
    return new_database()


@pytest.fixture
def look(new_bot, engine):
    return new_bot("similar: false", engine=engine)


@pytest.fixture
def taught(look, remote):
    """Answers an issue, and gives it with the maintainer's comment."""

    def teach(text=f"{ANSWER}\n\n/bot remember", what=None, by=MAINTAINER, **changes):
        issue = remote.open(REPO, *(what or report()))
        vars(issue).update(changes)
        comment = remote.comment(issue, by, text)
        look(issue, "change")
        return issue, comment

    return teach


@pytest.fixture
def reply_to(look, remote):
    def opened(what=None, repo=REPO, bot=look):
        bot(issue := remote.open(repo, *(what or report("b", 12))))
        return "".join(ours(issue))

    return opened


def test_a_new_issue_with_the_error_gets_the_answer(new_bot, any_engine, remote):
    look = new_bot("similar: false", engine=any_engine)
    earlier, first = (remote.open(REPO, *report(folder)) for folder in "xy")
    look(earlier)
    comment = remote.comment(first, MAINTAINER, f"@reporter {ANSWER}\r\n/bot remember")
    look(first, "change")
    look(first, "change")
    [confirmation] = ours(first)
    assert "`SchemaError: table 'gears' in … is … versions behind`" in confirmation
    assert ("1 earlier issue had it" in confirmation, "\n" in confirmation) == (True, False)

    same, other = remote.open(REPO, *report("b", 12)), remote.open(REPO, *report(table="belts"))
    look(same)
    look(other)
    [reply] = ours(same)
    for part in (f"\n{ANSWER}", comment["created_at"][:10], f"{comment['id']})"):
        assert part in reply
    assert (f"`answer-{first.number}`" in reply, same.labels) == (True, ["bug", "known-issue"])
    assert ours(other) == []


def test_it_works_on_an_old_closed_issue_and_wakes_nothing(taught, reply_to, remote, look):
    issue = remote.open(REPO, *report())
    issue.created_at -= timedelta(days=400)
    remote.comment(issue, MAINTAINER, f"{ANSWER}\n/bot remember")
    for state in ("closed", "open", "open"):
        issue.state = state
        look(issue, "change")
    assert (len(ours(issue)), issue.labels, ANSWER in reply_to()) == (1, [], True)


def test_a_line_that_only_follows_another_cause_is_not_the_error(taught, reply_to):
    last = "RuntimeError: the gearbox did not come up"
    taught(what=("It does not start", f"Version: 1.2\n```\n{last}\n```"))
    assert ANSWER in reply_to(("No start", f"Version: 1.3\n```\n{last}\n```"))
    assert reply_to(("No start", f"Version: 1.3\n```\n{OTHER_ERROR}\n{last}\n```")) == ""


def test_a_longer_message_with_the_same_words_is_not_the_error(taught, reply_to):
    line = "ERROR: could not load the gearbox plugin"
    taught(what=("It does not start", f"Version: 1.2\n```\n{line}\n```"))
    assert ANSWER in reply_to(("No start", f"Version: 1.3\n```\n{line}\n```"))
    longer = f"{line}. Its licence has expired"
    assert ANSWER not in reply_to(("No start", f"Version: 1.3\n```\n{longer}\n```"))


def test_a_phrase_answers_a_question(taught, reply_to):
    taught("Not yet.\n/bot remember “dark theme”", ("Is there a dark theme?", "For the night."))
    reply = reply_to(("How do I get a Dark  Theme?", "I cannot find the setting."))
    assert ("Not yet." in reply, "known error" in reply) == (True, False)


def test_a_reporters_edit_cannot_aim_it_elsewhere(taught, reply_to, remote, new_bot):
    issue, _ = taught()
    remote.edit(issue, f"```\n{OTHER_ERROR}\n```")
    without_database = new_bot("similar: false")
    without_database(issue, "change")
    assert ANSWER in reply_to(bot=without_database)
    assert ANSWER not in reply_to(report(table="belts"), bot=without_database)


def test_nor_can_an_error_that_is_added_after_a_refusal(taught, reply_to, remote, look):
    issue, _ = taught(what=("How do I start it?", "I cannot find that."))
    remote.edit(issue, report()[1])
    look(issue, "change")
    assert ("shows no error" in ours(issue)[0], ANSWER in reply_to()) == (True, False)


@pytest.mark.parametrize("unseen", ["deleted", "deleted, with no pin", "turned off"])
def test_nor_after_a_refusal_that_no_comment_shows(reply_to, remote, look, engine, unseen):
    issue = remote.open(REPO, "How do I start it?", "I cannot find that.")
    if unseen == "turned off":
        remote.comment(issue, MAINTAINER, "/bot off")
    comment = remote.comment(issue, MAINTAINER, f"{ANSWER}\n/bot remember")
    look(issue, "change")
    assert StoredAnswers(engine).all() == []
    if unseen != "turned off":
        remote.delete(issue, issue.comments[-1])
    if unseen == "deleted, with no pin":
        StoredAnswers(engine).put(f"{remote.kind}:{REPO}", issue.number, ())
    remote.edit(issue, report()[1])
    for _ in range(2):
        look(issue, "change")
        assert reply_to() == ""
    remote.rewrite(comment, f'{ANSWER}\n/bot remember "versions behind"')
    look(issue, "change")
    assert ANSWER in reply_to()


@pytest.mark.parametrize("announced", [True, False])
def test_the_forge_is_the_source_of_truth(
    taught, reply_to, remote, look, new_bot, engine, announced
):
    def now(issue):
        if announced:
            look(issue, "change")
        return reply_to(bot=look if announced else new_bot("similar: false", engine=engine))

    taught()
    issue, comment = taught("The newer answer.\n/bot remember")
    assert ("newer answer" in now(issue), ANSWER in now(issue)) == (True, False)
    remote.rewrite(comment, "The corrected answer.\n/bot remember")
    assert "corrected answer" in now(issue)
    remote.rewrite(comment, "The corrected answer.")
    assert ANSWER in now(issue)


@pytest.mark.parametrize("fate", ["comment deleted", "issue deleted", "made private"])
def test_it_is_forgotten(taught, reply_to, remote, new_bot, engine, fate):
    issue, comment = taught()
    if fate == "comment deleted":
        remote.delete(issue, comment)
    elif fate == "issue deleted":
        del remote.issues[REPO, issue.number]
    else:
        issue.labels.append("security")
    assert reply_to(bot=new_bot("similar: false", engine=engine)) == ""


@pytest.mark.parametrize(
    ("text", "by"),
    [
        (f"{ANSWER}\n/bot remember", "reporter"),
        (f"{ANSWER}\n/bot remember", "triager"),
        (f"{ANSWER}\n> /bot remember", MAINTAINER),
        (f"{ANSWER}\n```\n/bot remember\n```", MAINTAINER),
        (f"{ANSWER} Say `/bot remember` to keep it.", MAINTAINER),
    ],
)
@pytest.mark.parametrize("remote", ["github", "gitee"], indirect=True)
def test_what_is_no_command(taught, reply_to, remote, text, by):
    remote.triagers.add("triager")
    issue, _ = taught(text, by=by)
    assert (ours(issue), reply_to()) == ([], "")


@pytest.mark.parametrize("remote", ["gitea"], indirect=True)
def test_a_migrated_comment_is_no_command(remote, look, reply_to):
    issue = remote.open(REPO, *report())
    remote.comment(issue, MAINTAINER, f"{ANSWER}\n/bot remember")["original_author"] = "stranger"
    look(issue, "change")
    assert reply_to() == ""


@pytest.mark.parametrize(
    ("text", "what", "changes", "reason"),
    [
        (None, ("Crash", "```\nSegmentation fault (core dumped)\n```"), {}, "too general"),
        (None, ("Build fails", "```\nmake: *** [Makefile:9: all] Error 2\n```"), {}, "too general"),
        (None, ("Crash", "```\nAuthError: access token scope is too narrow\n```"), {}, "password"),
        ("/bot remember", None, {}, "no answer besides"),
        (f"{ANSWER}\n/bot remember this please", None, {}, "double quotes"),
        (None, None, {"labels": ["security"]}, "private or security"),
    ],
)
@pytest.mark.parametrize("remote", ["github"], indirect=True)
def test_a_refusal_gives_its_reason(taught, reply_to, text, what, changes, reason):
    issue, _ = taught(text or f"{ANSWER}\n/bot remember", what, **changes)
    assert [reason in comment for comment in ours(issue)] == [True]
    assert ANSWER not in reply_to(what)


def test_a_phrase_that_is_added_corrects_the_confirmation(taught, remote, look):
    issue, comment = taught(what=("Crash", "Version: 1.2\n```\nSegmentation fault\n```"))
    remote.rewrite(comment, f'{ANSWER}\n/bot remember "gear importer"')
    look(issue, "change")
    assert ["Remembered" in text for text in ours(issue)] == [True]


@pytest.mark.parametrize("remote", ["github"], indirect=True)
def test_a_second_command_is_not_passed_over_in_silence(taught, remote, look):
    first = f'{ANSWER}\n/bot remember "gear importer"'
    both = f'{first}\n/bot remember "importing gears"'
    issue, comment = taught(both)
    for text in (both, first, both):
        remote.rewrite(comment, text)
        look(issue, "change")
        assert ["Only the first" in said for said in ours(issue)] == [text == both]
        assert look(issue, "change").count("confirm") == 0


def test_forgetting_an_answer_takes_back_no_reply(taught, remote, look):
    source, comment = taught()
    look(issue := remote.open(REPO, *report("b")))
    remote.comment(issue, "reporter", "Thanks, migrating fixed it")
    remote.rewrite(comment, ANSWER)
    look(source, "change")
    look(issue, "change")
    assert (ANSWER in ours(issue)[0], issue.labels) == (True, ["bug", "known-issue"])


def test_an_answer_goes_with_the_error(taught, remote, look):
    taught()
    look(issue := remote.open(REPO, *report("b")))
    remote.edit(issue, report(table="belts")[1])
    look(issue, "change")
    assert (ANSWER in ours(issue)[0], issue.labels) == (False, ["bug"])


def test_a_confirmation_is_posted_once_and_stays_deleted(remote, look, clock, reply_to):
    issue = remote.open(REPO, *report())
    remote.comment(issue, MAINTAINER, f"{ANSWER}\n/bot remember")
    remote.faults.append(Fault("POST .*/comments", accepted=True))
    with pytest.raises(Unavailable):
        look(issue, "change")
    clock.advance(11)
    look(issue, "change")
    assert len(ours(issue)) == 1
    remote.delete(issue, issue.comments[-1])
    remote.edit(issue, f"Version: 1.2\n```\n{OTHER_ERROR}\n```")
    look(issue, "change")
    assert (ours(issue), ANSWER in reply_to()) == ([], True)


def test_another_repository_gets_it_only_when_told(taught, reply_to, new_bot, engine, remote):
    taught()
    assert reply_to(repo="acme/gears") == ""
    sharing = new_bot(f"similar: false\nsimilar_from: {remote.kind}:{REPO}", engine=engine)
    assert ANSWER in reply_to(repo="acme/gears", bot=sharing)


@pytest.fixture
def operator(remote, monkeypatch, tmp_path):
    url = f"sqlite:///{tmp_path}/rebuilt.sqlite"
    for name, value in (settings_for([remote]) | {"DATABASE_URL": url}).items():
        monkeypatch.setenv(name, value)
    return url


def test_index_finds_them_again_and_the_commands_show_them(
    taught, reply_to, cli, remote, operator, new_bot, new_database, config_folder
):
    issue, _ = taught("Set `{{ name }}` in the manifest.\n/bot remember", state="closed")
    writes = remote.writes
    assert "and 1 remembered answer." in cli("index").stdout
    assert remote.writes == writes
    look = new_bot("similar: false", engine=new_database(operator))
    assert "Set `{{ name }}` in" in reply_to(bot=look)
    look(overruled := remote.open(REPO, *report("c")))
    remote.unlabel(overruled, "known-issue")
    look(overruled, "change")
    name = f"answer-{issue.number}"
    assert f"{name} of {remote.kind}:{REPO}: given 2, overruled 1" in cli("status").stdout
    assert "matches: SchemaError: table 'gears'" in cli("answers").stdout

    rules = cli("answers", "--as-rules").stdout
    assert [rule["id"] for rule in yaml.safe_load(rules)] == [name]
    folder = config_folder({"rules/answers.yaml": rules})
    replayed = cli("replay", "-", "--config", folder, stdin="\n".join(report("d"))).stdout
    assert "Set `{{ name }}` in" in replayed


@pytest.mark.usefixtures("operator")
def test_an_export_teaches_a_replay(taught, cli, remote, clock):
    def after_a_while(*arguments):
        clock.advance(5)
        return remote.open(REPO, *arguments)

    issue = after_a_while(*report())
    after_a_while(*report("early"))
    clock.advance(5)
    remote.comment(issue, "reporter", "Wrong.\n/bot remember")
    remote.comment(issue, MAINTAINER, f"{ANSWER}\n/bot remember")
    after_a_while(*report("c"))
    cli("export", f"{remote.kind}:{REPO}", "-o", "all.jsonl")
    with Path("all.jsonl").open(encoding="utf-8") as lines:
        first = json.loads(next(lines))
    assert [comment["role"] for comment in first["comments"]] == ["reporter", "maintainer"]
    replayed = [
        json.loads(line) for line in cli("replay", "all.jsonl", "--json").stdout.splitlines()
    ]
    rules = [[finding["rule"] for finding in one["findings"]] for one in replayed]
    assert rules == [[], [], [f"answer-{issue.number}"]]
    assert ANSWER in cli("answers", "all.jsonl").stdout
