"""What maintainers replied to a recurring error, with the likeliest answer first.

The order is a guess that saves a person some reading. Nothing is used until they approve it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from bot.history.repeating import repeatable
from bot.triage import Triage
from bot.workbench.mine import Group, day_of
from bot.workbench.rendering import web_address

#: Of the newest issues. Older replies are seldom the answer, and each is compared with all others.
_MOST_REPLIES = 60
_WORD = re.compile(r"[a-z][\w.-]{2,}\w|(?=([\u4e00-\u9fff]{2}))", re.ASCII)
_CHINESE = re.compile(r"[\u4e00-\u9fff]")
_THANKS = re.compile(r"(?i)\bthank|\b(?:works|worked|solved|fixed)\b|谢|解决了|可以了")
#: A person, a command to a bot or another issue, as `repeatable` leaves it.
_REFERENCE = re.compile(r"(?m)`[#@][\w/-]+`|^ *`/[\w-]+`|\[[\w./-]*#\w+\]\(\S+\)")
_QUESTION = re.compile(r"[?？](?!\w+=)|吗")
#: A reply of fewer words only acknowledges, closes or points elsewhere.
_TELLING_WORDS = 8


@dataclass(frozen=True)
class PastReply:
    #: Safe to post again.
    text: str
    language: str
    #: The name of the issue that it is under.
    issue: str
    date: str
    url: str
    #: The reporter's next comment gives thanks, or says that it works.
    thanked: bool


def replies_to(group: Group, triage: Triage) -> list[PastReply]:
    found = list(islice(_replies(group, triage), _MOST_REPLIES))
    words = {reply: _words(reply.text) for reply in found}

    def promise(reply: PastReply) -> float:
        own = words[reply]
        others = (words[other] for other in found if other.issue != reply.issue)
        # What maintainers say again and again is most likely their answer.
        echo = max((len(own & other) / len(own | other) for other in others if other), default=0)
        substance = min(1, len(own) / _TELLING_WORDS)
        is_concrete = bool(re.search("`|://", _REFERENCE.sub("", reply.text)))
        asks = bool(_QUESTION.search(reply.text))
        return substance * (1 + echo + is_concrete / 2 + reply.thanked / 2) - asks

    distinct: dict[str, PastReply] = {}
    for reply in sorted(found, key=promise, reverse=True):
        distinct.setdefault(reply.text, reply)
    return list(distinct.values())


def _replies(group: Group, triage: Triage) -> Iterator[PastReply]:
    def masked(text: str) -> str:
        return triage.reader.secrets.mask_each([text])[0]

    for sighting in group.sightings:
        issue = sighting.issue
        for comment, following in zip(issue.comments, [*issue.comments[1:], None], strict=False):
            if comment.role != "maintainer" or comment.by_bot:
                continue
            if text := repeatable(comment.body, issue.url, masked).strip():
                yield PastReply(
                    text=text,
                    language="zh" if _CHINESE.search(text) else "en",
                    issue=sighting.name,
                    date=day_of(comment.created_at),
                    url=web_address(comment.url or issue.url),
                    thanked=bool(
                        following
                        and following.role == "reporter"
                        and _THANKS.search(following.body)
                    ),
                )


def _words(text: str) -> set[str]:
    """Chinese counts by pairs of characters."""
    prose = re.sub(r"https?://\S+", " ", text.lower())
    return {found[0] or found[1] for found in _WORD.finditer(prose)}
