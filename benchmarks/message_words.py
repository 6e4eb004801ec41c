"""Learns from unlabelled issues which common words are a program's, and which a person's.

Text that a tool's format or its place marks as an error stands for programs. The reporters' own
sentences, source code and harmless log lines stand for the rest.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from bot.models import Report
from bot.triage.reading.candidates import Candidate, words_of

#: A word that fewer trackers have tells of one project or one person.
LEAST_TRACKERS = 6
MOST_WORDS = 1500
#: Texts that open with so many of the same words count once.
OPENING = 8
SENTENCES = 6
PLACES_OF_A_MESSAGE = ("failure-in-log", "introduced-failure", "excerpt.introduced")
SENTENCE_END = re.compile(r"\n|(?<=[.?!]) ")


class Saying(NamedTuple):
    tracker: str
    words: list[str]
    is_message: bool


def sayings(report: Report, candidates: Sequence[Candidate]) -> Iterator[tuple[str, bool]]:
    """Pieces of a report, each with whether it is probably a program's message."""
    for candidate in candidates:
        start, end, features = candidate
        text = report.text[start:end]
        if "code" in features or "quiet" in features:
            yield text, False
        elif not features.isdisjoint(("title", "chinese", "line.person")):
            continue
        elif candidate.format in ("cause", "logged"):
            # What stands before the colon is the format, which a plain message lacks.
            yield text.partition(": ")[2], True
        elif "plain" in features and not features.isdisjoint(PLACES_OF_A_MESSAGE):
            yield text, True
    title, *sentences = SENTENCE_END.split(report.said)[: 1 + SENTENCES]
    if not any(candidate.format for candidate in candidates):
        sentences.append(title)
    yield from ((sentence, False) for sentence in sentences if sentence.isascii())


def distinct(texts: Iterable[tuple[str, str, bool]]) -> list[Saying]:
    every = (Saying(tracker, words_of(text), is_message) for tracker, text, is_message in texts)
    by_opening = {(one.is_message, *one.words[:OPENING]): one for one in every if one.words[1:]}
    return list(by_opening.values())


def leanings(heard: Sequence[Saying]) -> dict[str, float]:
    """For each common word, the log-odds that it adds to a text's being a message."""
    trackers = Counter(word for _, word in {(t, w) for t, words, _ in heard for w in words})
    counts = Counter(word for one in heard for word in dict.fromkeys(one.words))
    shared = [word for word, _ in counts.most_common() if trackers[word] >= LEAST_TRACKERS]
    columns = DictVectorizer().fit([dict.fromkeys(shared[:MOST_WORDS], 1)])
    table = columns.transform(dict.fromkeys(one.words, 1) for one in heard)
    model = LogisticRegression(C=0.2, class_weight="balanced", max_iter=1000)
    model.fit(table, [one.is_message for one in heard])
    return dict(zip(columns.feature_names_, model.coef_[0], strict=True))
