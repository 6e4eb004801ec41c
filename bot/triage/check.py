"""Proves a configuration by using it: renders every template and runs every example."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import Any, get_args

from jinja2 import TemplateSyntaxError, meta, nodes

from bot.models import LANGUAGES, File, Finding, Issue, Plan, Refusal, Secret, Similar
from bot.settings.config import BUILT_IN, Config, prove_built_in_rules
from bot.settings.config import built_in as built_in_config
from bot.settings.fields import Format
from bot.settings.issue_templates import NO_TEMPLATES, IssueTemplates
from bot.settings.problems import Problems, unknown
from bot.settings.profiles import PARTS
from bot.settings.rules import PlacedRule, Variant
from bot.settings.yaml_file import Place
from bot.text.patterns import compile_pattern, normalise
from bot.triage import Triages
from bot.triage.reading.kind import KINDS
from bot.triage.reading.values import Grammar
from bot.triage.reply import Replies, template_variables

log = logging.getLogger(__name__)

#: These templates get nothing but `answer` and `language`.
_SAMPLE_ANSWERS: dict[str, list[dict[str, object]]] = {
    "answer.md": [{"text": "Advice.", "number": "1", "date": date} for date in ("2026-01-31", "")],
    "remembered.md": [
        {"refusal": refusal, "is_phrase": bool(earlier), "earlier": earlier, "several": earlier > 1}
        for refusal in (None, *get_args(Refusal))
        for earlier in (0, 1, 2)
    ],
}


def proven(config: Config, templates: IssueTemplates = NO_TEMPLATES) -> Triages:
    """Triages for a configuration whose own files work. Raises ConfigError."""
    check(triages := Triages(config, templates), built_in=False)
    for warning in config.warnings:
        log.warning("%s", warning)
    return triages


def check(triages: Triages, built_in: bool) -> int:
    """Raise ConfigError with every fault found, or return how many examples were run.

    `built_in`: also try the built-in examples and templates, which a release has passed already.
    """
    config = triages.config
    problems = Problems()
    if built_in:
        prove_built_in_rules()
    if built_in or config.templates != built_in_config().templates:
        check_templates(config)
    examples = 0
    for placed in config.rules.values():
        profile = _profile_for(placed, config)
        if profile is None or (placed.built_in and not built_in):
            continue
        rule = placed.rule
        examples += len(rule.examples) + len(rule.near_misses)
        examples += sum(len(variant.examples) for variant in rule.variants)
        for problem in _failed_examples(placed, profile, triages):
            problems.add(problem)
    grammar = Grammar(config.vocabulary.fields)
    for place, shown in _formats(config):
        if built_in or not place.file.path.is_relative_to(BUILT_IN / "config"):
            examples += 1
            pattern = compile_pattern(grammar.expand(shown.regex))
            if not any(match[0] for match in pattern.finditer(normalise(shown.example))):
                problems.add(f"{place.at('example')}: its 'regex' is not found in this example")
    problems.raise_any()
    return examples


def _formats(config: Config) -> Iterator[tuple[Place, Format]]:
    """Each of the profiles' `formats` and `hints`."""
    for layer in chain.from_iterable(config.layers.values()):
        own = layer.profile
        groups = {("fields", name, "formats"): spec.formats for name, spec in own.fields.items()}
        for name, package in own.packages.items():
            groups["packages", name, "formats"] = package.formats
            groups["packages", name, "hints"] = package.hints
        for keys, formats in groups.items():
            for name, shown in formats.items():
                yield layer.place.at(*keys, name), shown


def check_templates(config: Config) -> None:
    problems = Problems()
    replies = Replies(config.templates)
    for language in LANGUAGES:
        samples = list(_sample_variables(config, Plan(reason="", language=language)))
        for name, file in config.templates.items():
            if not name.startswith(f"{language}/"):
                continue
            answers = _SAMPLE_ANSWERS.get(name.partition("/")[2], ())
            own = [{"answer": answer, "language": language} for answer in answers] or samples[:1]
            try:
                tree = replies.jinja.parse(file.source)
                strangers = meta.find_undeclared_variables(tree) - own[0].keys()
            except TemplateSyntaxError as error:
                problems.add(f"{file.path}:{error.lineno}: {error.message}")
                continue
            for node in tree.find_all(nodes.Name):
                if node.name in strangers:
                    problem = unknown("variable", node.name, own[0])
                    problems.add(f"{file.path}:{node.lineno}: {problem}")
            if not strangers:
                with problems.collect():
                    for variables in own:
                        replies.render(name, variables)
        # Sparse reports go through `reply.md`, which includes a part only when it has facts.
        with problems.collect():
            problems.raise_any()
            for variables in samples:
                for name in ("reply", "footer", "follow-up", "resolved", "reminder"):
                    replies.render(f"{language}/{name}.md", variables)
    problems.raise_any()


def _sample_variables(config: Config, empty: Plan) -> Iterator[dict[str, Any]]:
    """The fullest reply first; then each part alone, for every profile."""
    findings = (
        Finding("first", "fix", "Error: sample", "Advice.", "https://example.com"),
        Finding("second", "hint", "Error: sample", "Advice."),
        Finding("third", "harmless", "Warning: sample", "Advice."),
        Finding("fourth", "hint", "Is it a sample?", "Advice.", is_answer=True),
    )
    secrets = (
        Secret("password", 0),
        Secret("token", 3),
        Secret("key", 1, reply=1),
        Secret("key", 2, file=File("run.log", picture=False)),
        Secret("key", 1, file=File("", picture=True)),
    )
    similar = (
        Similar("", "1", "Sample", True, 0.9, "error", "https://example.com/1", shown=True),
        Similar("gitee:acme/other", "I2", "Sample", False, 0.8, "wording", shown=True),
    )
    for profile in config.profiles.values():
        fields = dict.fromkeys([*config.vocabulary.fields.fields, *profile.fields], "1.0")
        missing = (*fields, *PARTS)
        full = replace(empty, kind="bug", fields=fields, missing=missing, error="Error: sample")
        for plan in (
            replace(full, findings=findings, secrets=secrets, outdated=True, similar=similar),
            empty,
            replace(empty, findings=findings[:1]),
            replace(empty, kind="bug", missing=missing),
            replace(empty, secrets=secrets),
            replace(empty, similar=similar),
            replace(full, picture=True, picture_read=True),
            *(replace(empty, kind=kind, findings=findings[:1]) for kind in KINDS),
            *(replace(empty, kind=kind, missing=("log",)) for kind in (*KINDS, None)),
            *(replace(empty, kind=kind) for kind in KINDS),
        ):
            yield template_variables(plan, profile)


def _profile_for(placed: PlacedRule, config: Config) -> str | None:
    """A profile in which the rule is on, or None if it is off everywhere."""
    names = [*placed.rule.profiles, *config.profiles]
    return next((name for name in names if config.applies(placed.rule, name)), None)


def _failed_examples(placed: PlacedRule, profile: str, triages: Triages) -> Iterator[str]:
    rule, place = placed.rule, placed.place
    cases: list[tuple[Place, str, Variant | None]] = [
        (place.at("examples", index), text, None) for index, text in enumerate(rule.examples)
    ]
    cases += [
        (place.at("variants", number, "examples", index), text, variant)
        for number, variant in enumerate(rule.variants)
        for index, text in enumerate(variant.examples)
    ]
    for where, text, variant in cases:
        speculate = (variant or rule).speculative
        _, diagnosis = triages[profile].examine(_example_issue(text), speculate)
        hit = next((hit for hit in diagnosis.hits if hit.rule.id == rule.id), None)
        if hit is None:
            # A maintainer's rule may take a built-in rule's cases over.
            if placed.built_in and any(other.own for other in diagnosis.hits):
                continue
            why = dict(diagnosis.ruled_out).get(rule.id, "its text to match is not in it")
            yield f"{where}: rule {rule.id!r} does not fire on this example: {why}"
        elif variant and hit.case is not variant:
            yield f"{where}: rule {rule.id!r} gives other advice for this example"
    for index, text in enumerate(rule.near_misses):
        _, diagnosis = triages[profile].examine(_example_issue(text), speculate=True)
        if any(hit.rule.id == rule.id for hit in diagnosis.hits):
            yield f"{place.at('near_misses', index)}: rule {rule.id!r} fires on this near miss"


def _example_issue(text: str) -> Issue:
    # As a question, so that an example of a harmless message is explained too.
    return Issue(title="What does this mean?", body=text)
