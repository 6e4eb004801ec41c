"""The reply to every issue of a history, made in the background and kept up with the settings.

Each issue is first answered alone, newest first, which soon shows the errors worth teaching. Then
the batch, which must go oldest first, finds what the history would have shown each.
"""

import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any

from bot.history import NoHistory
from bot.history.index import order_of
from bot.models import Issue
from bot.pipeline import Outcome, Sources, answer
from bot.settings.config import Config
from bot.settings.problems import ConfigError
from bot.settings.rules import Rule
from bot.text.patterns import normalise
from bot.text.prefilter import needles
from bot.triage import Triage, Triages
from bot.workbench.backtest import name_of
from bot.workbench.batch import Recalled, case_of, run_batch, with_roles
from bot.workbench.mine import Miner


class Study:
    """Use it inside `paused`."""

    def __init__(
        self, history: Sequence[tuple[str, Issue]], triages: Triages, profile: str | None
    ) -> None:
        self.issues = list(with_roles([issue for _, issue in history]))
        self.names = [name_of(origin, issue) for origin, issue in history]
        places = range(len(self.issues))
        self._newest_first = sorted(places, key=lambda place: order_of(self.issues[place]))[::-1]
        self.triages, self._profile = triages, profile
        self._turnstile, self._turn = threading.Lock(), threading.Lock()
        self._wanted = threading.Event()
        self._start_over()
        threading.Thread(target=self._work, daemon=True).start()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Also gives a person's request the processor."""
        with self._turnstile, self._turn:
            yield

    @property
    def is_busy(self) -> bool:
        return len(self._recalled) < len(self.issues) or bool(self._due)

    def recalled(self, place: int) -> Recalled | None:
        """None until the batch gets to the issue."""
        return self._recalled.get(place)

    def profile_of(self, repo: str) -> str:
        return self._profile or self.triages.config.repositories.profile_of(repo)

    def outcome(self, place: int, triage: Triage) -> Outcome:
        """Until the batch gets to it, it lacks earlier issues and remembered answers."""
        history = self.recalled(place) or NoHistory()
        return answer(self.issues[place], triage, Sources(history=history))

    def figures(self) -> dict[str, int]:
        rules = self.triages.config.rules
        built_in = {name for name, placed in rules.items() if placed.built_in}
        advised = [names for names in self._advice.values() if names]
        return {
            "issues": len(self.issues),
            "read": len(self._read),
            "linked": len(self._recalled),
            "errors": len(self._advice),
            "answered": len(advised),
            "own": sum(not built_in.issuperset(names) for names in advised),
        }

    def search(self, phrase: str) -> list[int]:
        """The places of the issues that hold it, newest first."""
        return self._holding([_folded(phrase)])

    def may_match(self, rule: Rule) -> list[int]:
        pieces = (needles(source) or [""] for source in rule.signatures)
        return self._holding([needle for choice in pieces for needle in choice])

    def follow(self, triages: Triages) -> None:
        """A change of rules costs only the issues that hold their text."""
        if triages is self.triages:
            return
        before, after, self.triages = self.triages.config, triages.config, triages
        if _besides_rules(before) != _besides_rules(after):
            self._start_over()
            return
        for profile in {self.profile_of(repo) for repo in {issue.repo for issue in self.issues}}:
            old, new = ({r.id: r for r in config.rules_for(profile)} for config in (before, after))
            for name in old.keys() | new.keys():
                if old.get(name) != new.get(name):
                    for rule in filter(None, (old.get(name), new.get(name))):
                        self._answer_next(self.may_match(rule))
            # It may name a remembered answer.
            if before.profiles[profile].disable != after.profiles[profile].disable:
                self._answer_next(place for place, one in self._recalled.items() if one.given)

    def _start_over(self) -> None:
        self.miner = Miner()
        self._read: set[int] = set()
        self._recalled: dict[int, Recalled] = {}
        #: For each issue with an error or with advice, the rules that advise it.
        self._advice: dict[int, list[str]] = {}
        #: The issues to answer, last first.
        self._due: dict[int, None] = {}
        cases = [case_of(issue, self.triages, self._profile) for issue in self.issues]
        self._batch = run_batch(cases)
        self._answer_next(reversed(self._newest_first))

    def _answer_next(self, places: Iterable[int]) -> None:
        for place in places:
            self._due.pop(place, None)
            self._due[place] = None
        self._wanted.set()

    def _work(self) -> None:
        while self._wanted.wait():
            # A lock is not fair, so without this a request could wait for the whole history.
            with self._turnstile:
                pass
            with self._turn:
                self._step()

    def _step(self) -> None:
        if self._due:
            place, _ = self._due.popitem()
            self._read.add(place)
            # The page says so when the issue is picked.
            with suppress(ConfigError):
                self._note(place, self.outcome(place, self._triage_of(place)))
        elif result := next(self._batch, None):
            self._recalled[result.place] = result.recalled
            self._answer_next([result.place] if result.recalled.given else [])
        else:
            self._wanted.clear()

    def _note(self, place: int, outcome: Outcome) -> None:
        plan = outcome.plan
        self.miner.add(place, self.names[place], outcome, self._triage_of(place))
        self._advice.pop(place, None)
        if plan.error or plan.findings:
            self._advice[place] = [finding.rule for finding in plan.findings]

    def _triage_of(self, place: int) -> Triage:
        return self.triages[self.profile_of(self.issues[place].repo)]

    def _holding(self, pieces: Iterable[str]) -> list[int]:
        found = {place for piece in pieces for place, text in self._texts if piece in text}
        return [place for place, _ in self._texts if place in found]

    @cached_property
    def _texts(self) -> list[tuple[int, str]]:
        issues = ((place, self.issues[place]) for place in self._newest_first)
        return [(n, _folded(f"{self.names[n]}{one.title}\n{one.body}")) for n, one in issues]


def _folded(text: str) -> str:
    """As `needles` are."""
    return "".join(normalise(text).casefold().split())


def _besides_rules(config: Config) -> list[Any]:
    return [
        {name: one.model_dump(exclude={"disable"}) for name, one in config.profiles.items()},
        [main.model_dump(exclude={"profiles"}) for _, main in config.main_files],
        config.learned,
    ]
