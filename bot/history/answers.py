"""The answers that maintainers asked to have remembered, as a thread on the forge shows them."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.history.links import is_confidential
from bot.history.repeating import Order, order_in, repeatable
from bot.history.signature import has_one_answer, is_too_general, signature_of
from bot.models import Comment, Issue, Refusal, Report, Strength
from bot.settings.message import message_pattern
from bot.text.patterns import literal
from bot.triage import Triage, is_too_large
from bot.triage.quoting import hides_a_word, quote, quote_phrase
from bot.triage.reply import SIGNATURE

# Posted confirmations are read by this, so it never changes.
_CONFIRMATION = re.compile(
    rf"{SIGNATURE} · \[(?P<mark>[✓✗])\]\([^\s)]*?(?P<comment>[0-9]+)\)(?: `(?P<match>[^`\n]+)`)?"
)
_LONGEST_PHRASE = 200


@dataclass(frozen=True)
class Answer:
    #: The issue under which it was given.
    number: str
    comment_id: str
    #: An error's signature, or a phrase in double quotes.
    match: str
    text: str
    url: str
    given_at: float

    @property
    def rule_id(self) -> str:
        return f"answer-{self.number}"

    @property
    def phrase(self) -> str | None:
        return self.match[1:-1] if self.match.startswith('"') else None

    @property
    def pattern(self) -> str:
        return literal(self.phrase) if self.phrase else message_pattern(self.match)


@dataclass(frozen=True)
class Request:
    """A `/bot remember` that counts, and what becomes of it."""

    comment: Comment
    answer: Answer
    refusal: Refusal | None
    #: The bot's reply to it, if that is there.
    confirmation: Comment | None

    @property
    def heading(self) -> str:
        """How its confirmation starts. That pins the match, whatever the template adds."""
        match = f" `{self.answer.match}`" if self.answer.match else ""
        return f"{SIGNATURE} · [{'✗' if self.refusal else '✓'}]({self.answer.url}){match}"

    @property
    def is_confirmed(self) -> bool:
        said = self.confirmation and _CONFIRMATION.match(self.confirmation.body)
        verdict = ("✗" if self.refusal else "✓", self.answer.match or None)
        return bool(
            said and (self.refusal == "refused_before" or said.group("mark", "match") == verdict)
        )


def is_confirmation(comment: Comment) -> bool:
    return _CONFIRMATION.match(comment.body) is not None


def requests_on(
    issue: Issue,
    triage: Triage,
    *,
    may_write: Callable[[Comment], bool],
    confirmations: Iterable[Comment],
    pins: Mapping[str, str],
    attach: Callable[[Issue], Issue] = lambda issue: issue,
) -> list[Request]:
    """`issue` comes with its comments. `pins`: the matches that were stored, by comment."""
    confirmed = {
        said["comment"]: (comment, said)
        for comment in confirmations
        if (said := _CONFIRMATION.match(comment.body))
    }
    found = []
    for place, comment in enumerate(issue.comments):
        order = None if comment.migrated or comment.by_bot else order_in(comment.body)
        if order is None or not may_write(comment):
            continue
        comment_id = comment.id or "".join(re.findall("[0-9]+$", comment.url)) or str(place)
        confirmation, said = confirmed.get(comment_id, (None, None))
        pin = (said["match"] or "") if said else pins.get(comment_id, "")
        match, refusal = _match(order, pin, bool(said and said["mark"] == "✗"))
        if not (match or refusal):
            match, refusal = _error_match(_as_answered(issue, place), triage, attach)
        text = repeatable(
            comment.body, issue.url, lambda x: triage.reader.secrets.mask_each([x])[0]
        )
        if is_confidential(issue):
            match, refusal = "", "private"
        elif not (text or refusal):
            refusal = "no_text"
        url = comment.url or (issue.url and f"{issue.url}#issuecomment-{comment_id}")
        given_at = comment.created_at.timestamp() if comment.created_at else 0
        answer = Answer(issue.number or "", comment_id, match, text, url, given_at)
        found.append(Request(comment, answer, refusal, confirmation))
    return found


def answers_of(requests: Sequence[Request]) -> list[Answer]:
    return [request.answer for request in requests if not request.refusal]


def answers_in_history(issue: Issue, triage: Triage) -> list[Answer]:
    """For an issue of an export, whose comments come with their authors' roles."""
    requests = requests_on(
        issue,
        triage,
        may_write=lambda comment: comment.role == "maintainer",
        confirmations=(comment for comment in issue.comments if comment.by_bot),
        pins={},
    )
    return answers_of(requests)


def error_signature(report: Report) -> str:
    return signature_of(quote(report.error.text)) if report.error else ""


def has_general_error(report: Report) -> bool:
    """Whether `/bot remember` refuses it."""
    return _has_wrapper(report) or not has_one_answer(error_signature(report))


def _has_wrapper(report: Report) -> bool:
    """A wrapper says only that something else failed."""
    return report.error is not None and report.error.strength == Strength.WRAPPER


def _match(order: Order, pin: str, was_refused: bool) -> tuple[str, Refusal | None]:
    """Neither a match nor a refusal, if it takes the issue's error to tell."""
    if order.phrase is None:
        return "", "unquoted"
    if order.phrase:
        phrase = quote_phrase(order.phrase).replace("`", "'")[:_LONGEST_PHRASE]
        return f'"{phrase}"', "too_general" if is_too_general(phrase) else None
    if pin and not pin.startswith('"'):
        return pin, None if has_one_answer(pin) else "too_general"
    # Otherwise a reporter could add an error afterwards, and so aim the answer.
    return "", "refused_before" if was_refused and not pin else None


def _as_answered(issue: Issue, place: int) -> Issue:
    """With what the reporter had added by then."""
    before = [comment for comment in issue.comments[:place] if comment.author == issue.author]
    replies = [comment for comment in before if comment.author and not order_in(comment.body)]
    return replace(
        issue,
        replies=tuple(reply.body for reply in replies),
        uploads=(*(one for reply in reversed(replies) for one in reply.uploads), *issue.uploads),
    )


def _error_match(
    issue: Issue, triage: Triage, attach: Callable[[Issue], Issue]
) -> tuple[str, Refusal | None]:
    if is_too_large(issue):
        return "", "no_error"
    report, _ = triage.examine(attach(replace(issue, closed=False, locked=False)))
    if not (report.error and (signature := error_signature(report))):
        return "", "no_error"
    if hides_a_word(report.error.text):
        return "", "masked"
    if not has_one_answer(signature):
        return signature, "too_general"
    return ("", "too_general") if _has_wrapper(report) else (signature, None)
