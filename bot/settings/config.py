"""The built-in files with a maintainer's folder laid over them, as one validated whole."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from bot.settings.environment import Environment
from bot.settings.labels import GITEE_LABEL_RULE, fits_gitee
from bot.settings.learned import Learned, learned_for, load_learned
from bot.settings.problems import ConfigError, Problems, unknown
from bot.settings.profiles import (
    Layer,
    Profile,
    broken_profile,
    lineage_of,
    load_layers,
    resolve,
    with_packages,
)
from bot.settings.repositories import Choices, MainFile, Policy, Repositories, RepositoryEntry
from bot.settings.rules import PlacedRule, Rule, broken_references, load_rules
from bot.settings.templates import TemplateFile, load_templates
from bot.settings.vocabulary import Vocabulary, load_vocabulary
from bot.settings.yaml_file import Place, YamlFile, yaml_files

# A wheel holds the data inside the package; a checkout holds it beside the package.
_PACKAGE = Path(__file__).resolve().parents[1]
BUILT_IN = _PACKAGE if (_PACKAGE / "config").is_dir() else _PACKAGE.parent


@dataclass(frozen=True)
class Config:
    vocabulary: Vocabulary
    main_files: tuple[tuple[YamlFile, MainFile], ...] = ()
    layers: Mapping[str, tuple[Layer, ...]] = field(default_factory=dict)

    profiles: Mapping[str, Profile] = field(default_factory=dict)
    #: For each profile, its own name and those of the profiles that it extends.
    lineages: Mapping[str, Sequence[str]] = field(default_factory=dict)
    rules: Mapping[str, PlacedRule] = field(default_factory=dict)
    templates: Mapping[str, TemplateFile] = field(default_factory=dict)
    #: By repository, in lower case.
    learned: Mapping[str, Learned] = field(default_factory=dict)
    repositories: Repositories = field(default_factory=lambda: Repositories(Policy(), (), False))
    warnings: tuple[str, ...] = ()

    def applies(self, rule: Rule, profile: str) -> bool:
        meant = not rule.profiles or any(name in rule.profiles for name in self.lineages[profile])
        return meant and rule.id not in self.profiles[profile].disable

    def set_by_maintainers(self, profile: str) -> set[str]:
        """The keys of a profile on which a file that is not built in has the last word."""
        last = {
            key: layer.place.file.path
            for ancestor in reversed(self.lineages[profile])
            for layer in self.layers[ancestor]
            for key in layer.profile.model_fields_set
        }
        return {key for key, path in last.items() if not path.is_relative_to(BUILT_IN / "config")}

    def labels_of(self, name: str, repo: str = "") -> list[str]:
        """Every label that a profile can set in a repository."""
        learned = learned_for(repo, self.learned)
        labels = [*self.configured_labels(name), *(learned.names if learned else ())]
        return list(filter(self.profiles[name].allows_label, dict.fromkeys(labels)))

    def configured_labels(self, name: str) -> list[str]:
        profile = self.profiles[name]
        labels = profile.labels.named(*type(profile.labels).model_fields)
        labels += [label for rule in self.rules_for(name) for label in rule.labels]
        labels += [label for route in profile.routes for label in route.labels]
        return labels

    def rules_for(self, profile: str) -> list[Rule]:
        return [placed.rule for placed in self.rules.values() if self.applies(placed.rule, profile)]


def load_config(environment: Environment, folder: Path | None = None) -> Config:
    """The operator's settings. `folder` wins over ISSUEBOT_CONFIG."""
    folder = folder or environment.issuebot_config
    if folder is not None and not folder.is_dir():
        raise ConfigError(f"{folder}: the config folder does not exist")
    is_own = folder is not None and folder.resolve() != BUILT_IN / "config"
    return overlaid(built_in(), folder if is_own else None, environment)


@cache
def built_in() -> Config:
    """Read once, and shared by every configuration."""
    nothing = Config(load_vocabulary(BUILT_IN / "config" / "reading"))
    return overlaid(nothing, BUILT_IN / "config", Environment())


def overlaid(base: Config, folder: Path | None, environment: Environment | None = None) -> Config:
    """A new configuration, at the cost of reading and cross-checking that folder alone.

    Without the `environment`, the folder has no say in which repositories are served.
    """
    problems, warnings = Problems(), [*base.warnings]
    config = _with_files(base, folder, problems) if folder else base
    problems.raise_any()

    facts = _facts(config)
    for name, placed in config.rules.items():
        if not placed.built_in and placed is not base.rules.get(name):
            problems.add(*broken_references(placed, config.profiles, facts))
            warnings += _unknown_rules(placed.place.at("outranks"), placed.rule.outranks, config)
    for name, layers in config.layers.items():
        for layer in layers[len(base.layers.get(name, ())) :]:
            problems.add(*broken_profile(layer, config.profiles[name], config.vocabulary))
            routed = [rule for route in layer.profile.routes for rule in route.rules]
            warnings += _unknown_rules(layer.place.at("disable"), layer.profile.disable, config)
            warnings += _unknown_rules(layer.place.at("routes"), routed, config)
    repositories = base.repositories
    if environment:
        repositories = _repositories(config.main_files, environment, config.profiles, problems)
    problems.raise_any()

    config = replace(config, repositories=repositories, warnings=tuple(warnings))
    problems.add(*_labels_that_gitee_refuses(config), *_learned_that_gitee_refuses(config))
    problems.raise_any()
    return config


def prove_built_in_rules() -> None:
    """The checks that loading them leaves out. Raises ConfigError."""
    config, problems = built_in(), Problems()
    facts = _facts(config)
    for placed in load_rules(BUILT_IN / "config", False, problems).values():
        problems.add(*broken_references(placed, config.profiles, facts))
        problems.add(*_unknown_rules(placed.place.at("outranks"), placed.rule.outranks, config))
    problems.raise_any()


def _facts(config: Config) -> set[str]:
    fields = config.vocabulary.fields
    own = (name for profile in config.profiles.values() for name in profile.fields)
    return {*fields.fields, *fields.packages, *own, "platform"}


def _with_files(base: Config, folder: Path, problems: Problems) -> Config:
    is_built_in = not base.templates
    own = load_rules(folder, is_built_in, problems)
    main_files = _load_main_files(folder, problems)
    added = [*load_layers(folder, problems)]
    added += [
        (name, Layer(profile, file.top.at("profiles", name)))
        for file, main in main_files
        for name, profile in main.profiles.items()
    ]
    layers = dict(base.layers)
    for name, layer in added:
        layers[name] = (*layers.get(name, ()), layer)
    templates = load_templates(base.templates, BUILT_IN if is_built_in else folder, problems)
    learned = load_learned(folder, problems)
    problems.add(*_stray_files(folder))
    problems.raise_any()

    lineages = {name: lineage_of(name, layers) for name in layers}
    profiles = {name: resolve(lineage, layers) for name, lineage in lineages.items()}
    return replace(
        base,
        main_files=(*base.main_files, *main_files),
        layers=layers,
        lineages=lineages,
        profiles=profiles,
        vocabulary=with_packages(base.vocabulary, added, profiles),
        # A later folder's rules come first, and replace those of the same id.
        rules=own | {name: placed for name, placed in base.rules.items() if name not in own},
        templates=templates,
        learned={**base.learned, **learned},
    )


def _unknown_rules(place: Place, names: Iterable[str], config: Config) -> list[str]:
    """No fault, since a release may delete a built-in rule that somebody's files name."""
    strangers = (name for name in names if not (name in config.rules or name.startswith("answer-")))
    return [f"{place}: {unknown('rule', name, config.rules)}" for name in strangers]


def _load_main_files(folder: Path, problems: Problems) -> list[tuple[YamlFile, MainFile]]:
    loaded = []
    for path in yaml_files(folder):
        if path.stem == "issuebot":
            with problems.collect():
                file = YamlFile(path)
                loaded.append((file, file.parse(TypeAdapter(MainFile), empty={})))
    return loaded


def _stray_files(folder: Path) -> Iterator[str]:
    """Files that would be passed over in silence, though their names show that they are meant."""
    for name in ("rule", "profile", "template", "rules.yaml", "rules.yml", "profiles.yaml"):
        if (folder / name).exists():
            yield f"{folder / name}: not read; the folders are rules/, profiles/ and templates/"
    for pattern in ("issuebot.y*ml.txt", "rules/**/*.y*ml.txt", "profiles/*.y*ml.txt"):
        yield from (f"{path}: not read; remove '.txt'" for path in folder.glob(pattern))


def _repositories(
    main_files: Sequence[tuple[YamlFile, MainFile]],
    environment: Environment,
    profiles: Mapping[str, Profile],
    problems: Problems,
) -> Repositories:
    default = Policy()
    entries = [RepositoryEntry(name=name) for name in environment.issuebot_repos]
    named = [("ISSUEBOT_PROFILE", environment.issuebot_profile)]
    for file, main in main_files:
        default = default.overlaid(main)
        entries += main.repositories
        named.append((str(file.top.at("profile")), main.profile))
        named += [
            (str(file.top.at("repositories", index, "profile")), entry.profile)
            for index, entry in enumerate(main.repositories)
        ]
    for where, name in named:
        if name is not None and name not in profiles:
            problems.add(f"{where}: {unknown('profile', name, profiles)}")
    default = default.overlaid(Choices(profile=environment.issuebot_profile))
    return Repositories(default, entries, environment.issuebot_dry_run)


def _learned_that_gitee_refuses(config: Config) -> Iterator[str]:
    served = (name for name in config.repositories.names if name.startswith("gitee:"))
    for repo in {*config.learned, *(name.removeprefix("gitee:") for name in served)}:
        policy = config.repositories.policy("gitee", repo)
        if policy and (learned := learned_for(repo, config.learned)):
            for label in filter(config.profiles[policy.profile].allows_label, learned.names):
                if not fits_gitee(label):
                    yield (
                        f"learned/: Gitee refuses {label!r} in {repo}; a label there has "
                        f"{GITEE_LABEL_RULE}. Add it to the profile's disable_labels"
                    )


def _labels_that_gitee_refuses(config: Config) -> Iterator[str]:
    layers = config.layers
    policies = (
        config.repositories.policy(*name.split(":"))
        for name in config.repositories.names
        if name.startswith("gitee:")
    )
    for name in {policy.profile for policy in policies if policy}:
        profile = config.profiles[name]
        used = [
            (layer.place.at("labels", role), label)
            for ancestor in config.lineages[name]
            for layer in layers[ancestor]
            for role, label in layer.profile.labels
            if getattr(profile.labels, role) == label
        ]
        used += [
            (config.rules[rule.id].place.at("labels"), label)
            for rule in config.rules_for(name)
            for label in rule.labels
        ]
        used += [
            (layer.place.at("routes", index, "labels"), label)
            for ancestor in config.lineages[name]
            for layer in layers[ancestor]
            for index, route in enumerate(layer.profile.routes)
            for label in route.labels
        ]
        for place, label in used:
            if not fits_gitee(label):
                yield f"{place}: Gitee refuses {label!r}; a label there has {GITEE_LABEL_RULE}"
