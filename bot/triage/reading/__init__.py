"""Turns an issue's text into a Report. Pure: no I/O, and time linear in the text.

Each stage is a class built once from the vocabulary and a profile. Recognised secrets are masked
first, so no later stage can repeat one.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.models import ErrorLine, File, Issue, Kind, Report, Secret
from bot.settings.issue_templates import IssueTemplate
from bot.settings.profiles import Profile
from bot.settings.vocabulary import Vocabulary
from bot.text.patterns import normalise
from bot.triage.quoting import quote
from bot.triage.reading.errors import ErrorFinder
from bot.triage.reading.fields import FieldFinder
from bot.triage.reading.forms import Filled, FormReader
from bot.triage.reading.kind import KindJudge, Verdict
from bot.triage.reading.language import language_of, word_count
from bot.triage.reading.prose import Prose, ProseFinder
from bot.triage.reading.secrets import SecretMasker
from bot.triage.reading.signs import SignFinder
from bot.triage.reading.stated_version import bare_version, stated_version, without_other_versions

_QUOTED_LINE = re.compile(r"^>(?!>>).*", re.MULTILINE)
_NAME_LENGTH = 80


def without_quotations(reply: str) -> str:
    """In a reply, a quotation is somebody else's text, often the bot's own advice."""
    return _QUOTED_LINE.sub("", reply)


@dataclass(frozen=True)
class Masked:
    """An issue without its secrets, a line for a line."""

    #: The title, the body and the replies.
    written: str
    files: tuple[tuple[File, str], ...]
    secrets: tuple[Secret, ...]


class Reader:
    def __init__(
        self, vocabulary: Vocabulary, profile: Profile, templates: Sequence[IssueTemplate] = ()
    ) -> None:
        self.errors = ErrorFinder(vocabulary, profile)
        self.fields = FieldFinder(vocabulary.fields, profile)
        self.secrets = SecretMasker(vocabulary.secrets)
        self._prose = ProseFinder(vocabulary.prose, profile)
        self.kind = KindJudge(vocabulary, profile)
        self.forms = FormReader(vocabulary, profile, templates, self._prose, self.kind.labelled)
        for outline in self.forms.outlines:
            self.kind.add_labels(outline.kind_labels)
        self._package = profile.package
        self._signs = SignFinder(vocabulary.signs)
        self._language = profile.language

    def masked(self, issue: Issue) -> Masked:
        title = normalise(issue.title).replace("\n", " ")
        written = [f"{title}\n{normalise(issue.body)}"]
        written += [without_quotations(normalise(reply)) for reply in issue.replies]
        attached = [normalise(part) for one in issue.attachments for part in (one.name, one.text)]
        parts, secrets = self.secrets.mask([*written, *attached])
        names, texts = parts[len(written) :: 2], parts[len(written) + 1 :: 2]
        files = [
            File(quote(name)[-_NAME_LENGTH:], attachment.picture)
            for name, attachment in zip(names, issue.attachments, strict=True)
        ]

        def placed(secret: Secret) -> Secret:
            if secret.reply < len(written):
                return secret
            return replace(secret, reply=0, file=files[(secret.reply - len(written)) // 2])

        return Masked(
            "\n".join(parts[: len(written)]),
            tuple(zip(files, texts, strict=True)),
            tuple(map(placed, secrets)),
        )

    def read(self, issue: Issue) -> Report:
        masked = self.masked(issue)
        filled = self.forms.read(masked.written, normalise(issue.body).count("\n") + 1, issue)
        unbroken = filled.text
        own_length, files = len(unbroken), {}
        for file, content in masked.files:
            files[len(unbroken) + 1] = file
            unbroken += f"\n{content}"
        text = self.errors.restore_line_breaks(unbroken)
        # Where no template is known, a heading may be the reporter's own.
        is_known = filled.answers.required is not None
        words = self.errors.restore_line_breaks(filled.own) if is_known else text[:own_length]
        prose = self._prose.own_words(words)
        facts, places = self._facts(text, filled, issue)
        # A type says more than a label. One that names no kind, such as Task, decides nothing.
        marks = [issue.type] if self.kind.labelled([issue.type]) else issue.labels
        stated = None if self.kind.labelled(marks) else filled.kind
        prose, signs, error, verdict = self._understand(text, own_length, prose, marks, stated)
        gives_version = "version" in {
            *facts,
            *filled.answers.answered,
        } or self.fields.may_give_version(
            without_other_versions(text, filled), prose.whole, issue.repo
        )
        return Report(
            text=text,
            language=language_of(prose) if self._language == "auto" else self._language,
            kind=verdict.kind,
            kind_chance=verdict.chance,
            kind_is_guess=verdict.is_guess,
            fields={name: facts[name] for name in self.fields.names if name in facts},
            facts=facts,
            may_give_version=gives_version,
            error=error,
            secrets=masked.secrets,
            places=places,
            unbroken=unbroken,
            signs=signs | {"picture" if file.picture else "attachment" for file in files.values()},
            files=files,
            words=word_count(prose.body),
            said=prose.whole,
            own_text=filled.own + text[own_length:],
            answers=filled.answers,
        )

    def _facts(
        self, text: str, filled: Filled, issue: Issue
    ) -> tuple[dict[str, str], dict[str, int]]:
        facts, places = self.fields.find(text, issue.repo)
        version = stated_version(filled, self.forms.meanings.other_software)
        if not version and "version" in facts and filled.other_version_lines:
            found, at = self.fields.find(without_other_versions(text, filled), issue.repo)
            del facts["version"], places["version"]
            version = (found["version"], at["version"]) if "version" in found else None
        for reply in issue.replies:
            bare = bare_version(without_quotations(normalise(reply)))
            if bare and not version and "version" not in facts and bare in filled.text:
                version = bare, filled.text.rfind(bare)
        if version:
            for name in filter(None, ("version", self._package)):
                facts[name], places[name] = version
        return facts, places

    def _understand(
        self, text: str, own_length: int, prose: Prose, labels: Sequence[str], stated: Kind | None
    ) -> tuple[Prose, frozenset[str], ErrorLine | None, Verdict]:
        """The words, their signs, the error line and the kind each depend on the others."""
        signs = self._signs.find(text, prose)
        ranked = self.errors.ranked(text, prose, signs)
        error = self.errors.decisive(text, ranked, signs)
        # An error in no familiar shape reads like a sentence, but is not the reporter's.
        if error and error.text in prose.body:
            prose = replace(prose, body=prose.body.replace(error.text, " "))
            signs = self._signs.find(text, prose)
        evidence = self.kind.evidence(text[:own_length], prose, signs, error)
        verdict = Verdict(stated, is_guess=False) if stated else self.kind.judge(labels, evidence)
        if error and verdict.kind == "feature":
            error = self.errors.decisive(text, ranked, signs | {"request"})
        return prose, signs, error, verdict
