"""Makes a rule of a group of errors: to try out, to save, or to print as a draft."""

import re
import textwrap
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from bot.models import Issue
from bot.settings.message import GAP
from bot.settings.rules import PlacedRule, Rule
from bot.settings.yaml_file import YamlFile
from bot.text.plural import counted
from bot.triage import Triages
from bot.workbench.mine import Group
from bot.workbench.past_replies import PastReply, replies_to
from bot.workbench.yaml_editing import as_comment, as_yaml

_EXAMPLES = 3
_OTHER_REPLIES = 3
_PLACE_IN_TRIAL = YamlFile(Path("the new rule"), b"").top


def free_id(signature: str, taken: Collection[str]) -> str:
    words: list[str] = []
    for part in signature.lower().split(GAP):
        words += re.findall(r"[a-z][a-z0-9]*", part) if len(words) < 3 else []
    base = textwrap.shorten(" ".join(words[:6]), 50, placeholder="").replace(" ", "-") or "error"
    names = (f"{base}-{serial}" if serial > 1 else base for serial in count(1))
    return next(name for name in names if name not in taken)


def matching(text: str, is_whole: bool = True) -> dict[str, str]:
    """A rule's key for a signature, or for a part of one, which the message may go on from."""
    if GAP not in text and (not is_whole or text.endswith(("'", ")", "]"))):
        return {"match": text}
    return {"message": text if is_whole else f"{text.strip(f' {GAP}')} {GAP}"}


def with_rules(triages: Triages, rules: Iterable[Rule]) -> Triages:
    """As if they followed the maintainers' own."""
    config = triages.config
    own = {name: placed for name, placed in config.rules.items() if not placed.built_in}
    new = {rule.id: PlacedRule(rule, _PLACE_IN_TRIAL, built_in=False) for rule in rules}
    return Triages(replace(config, rules=own | new | dict(config.rules)), triages.templates)


def examples_for(rule_id: str, group: Group, trial: Triages) -> list[str]:
    """Error lines on which the rule fires when they stand alone, as `check` will demand."""
    triage = trial[next(iter(trial.config.profiles))]

    def fires(line: str) -> bool:
        _, diagnosis = triage.examine(Issue("What does this mean?", line))
        return any(hit.rule.id == rule_id for hit in diagnosis.hits)

    lines = list(dict.fromkeys(one.error for one in group.sightings))
    return list(filter(fires, lines[:_EXAMPLES]))


def draft_rules(groups: Sequence[Group], triages: Triages, profile: str | None) -> Iterator[str]:
    """YAML for a rules file, which `check` refuses until a person gives each rule its advice."""
    heads: dict[str, dict[str, Any]] = {}
    for group in groups:
        name = free_id(group.signature, {*triages.config.rules, *heads})
        heads[name] = {"id": name, **matching(group.signature), "certainty": "hint"}
    trial = with_rules(triages, (Rule(**head, advice="Advice.") for head in heads.values()))
    for group, (name, head) in zip(groups, heads.items(), strict=True):
        repo = group.sightings[0].issue.repo
        triage = trial[profile or triages.config.repositories.profile_of(repo)]
        replies = replies_to(group, triage)
        examples = examples_for(name, group, trial)
        yield "\n".join(
            [
                as_comment("\n".join(_about(group, replies))),
                as_yaml([head | ({"verbatim": True} if replies else {})]).rstrip(),
                *_advice(replies),
                textwrap.indent(as_yaml({"examples": examples}, indented=True).rstrip(), "  "),
            ]
        )


def _about(group: Group, replies: Sequence[PastReply]) -> Iterator[str]:
    names = " ".join(one.name for one in group.sightings[:_EXAMPLES])
    seen = f"; last seen {group.last_seen}" if group.last_seen else ""
    yield f"{counted(len(group.sightings), 'issue')}, such as {names}{seen}"
    if group.is_general:
        yield "This is too general for `/bot remember`, and may have several causes."
    for reply in replies[1 : 1 + _OTHER_REPLIES]:
        text = " ".join(reply.text.split())
        yield f"Also replied {_where(reply)}: {text[:120]}{' …' if text[120:] else ''}"


def _advice(replies: Sequence[PastReply]) -> Iterator[str]:
    yield from ("  advice:", "    en:   # What should the reporter do?")
    if replies:
        best = replies[0]
        yield from ["    zh:"] if best.language == "zh" else []
        # Two marks, so that this stays a comment when it is uncommented with the reply.
        offer = f"# Replied {_where(best)}. To approve it, remove '# ' from the lines below."
        yield textwrap.indent(as_comment(f"{offer}\n|\n{best.text}"), " " * 6)


def _where(reply: PastReply) -> str:
    date = f" on {reply.date}" if reply.date else ""
    return " ".join(f"in {reply.url or reply.issue}{date}".split())
