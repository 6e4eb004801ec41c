import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.cli.history import PATHS, History
from bot.cli.options import checkout_option, config_option, load_triages, profile_option
from bot.cli.terminal import printable, progress
from bot.settings.environment import Environment, load_environment
from bot.settings.learned import Learned, path_of, save_learned
from bot.text.plural import counted
from bot.workbench.examples import by_repository, lessons_from

if TYPE_CHECKING:
    from bot.workbench.learning import Result


@click.command()
@click.argument("paths", metavar="HISTORY...", nargs=-1, required=True, type=PATHS)
@profile_option
@config_option
@checkout_option
def learn(
    paths: tuple[Path, ...], profile: str | None, folder: Path | None, checkout: Path | None
) -> None:
    """Fit each repository's labels to its history, and write them under DIR/learned/."""
    if not find_spec("sklearn"):
        raise click.ClickException(
            'learning needs scikit-learn: in a clone of issuebot, run pip install ".[learn]"'
        )
    from bot.workbench import learning

    folder = folder or load_environment(Environment).issuebot_config
    if folder is None:
        raise click.UsageError("name the folder to write to, with --config DIR")
    triages = load_triages(folder if folder.exists() else None, profile, checkout)
    history, has_learned = History(paths), False
    for repo, issues in by_repository(issue for _, issue in history).items():
        click.echo(printable(f"{repo or 'The history'}:"))
        with progress() as tell:
            its_profile = profile or triages.config.repositories.profile_of(repo)
            lessons = lessons_from(issues, triages, its_profile, tell)
            result = learning.learn(lessons, tell)
        lines = [*_table(result), *_left_out(lessons.left_out)]
        if result.labels:
            has_learned = True
            kinds = dict(sorted(lessons.usual.items())) if result.has_kinds else {}
            learned = Learned(repository=repo, kinds=kinds, labels=result.labels)
            if not kinds:
                lines.append("No kind was learned, so the built-in guess stays.")
            lines.append(f"Wrote {save_learned(folder, learned)}.")
        else:
            too_little = (
                f"Too little history: {counted(len(lessons.examples), 'labelled issue')}. "
                f"It takes {learning.LEAST_ISSUES}, and {learning.LEAST_EXAMPLES} "
                "with the same label."
            )
            lines.append("No label proved right often enough." if result.trials else too_little)
            earlier = path_of(folder, repo)
            lines.append(f"Nothing was written{f'; {earlier} stays' if earlier.exists() else ''}.")
        click.echo(printable("".join(f"  {line}\n" for line in lines)))
    sys.exit(history.exit_code if has_learned else 1)


def _table(result: "Result") -> Iterator[str]:
    if not result.trials:
        return
    how = "Cross-validated on" if result.is_cross_validated else "Tested on the newest"
    yield f"{how} {result.held_out:,} labelled issues."
    yield f"{'kept':4} {'precision':>9} {'reach':>6} {'set':>6} {'have it':>8}  label"
    for trial in sorted(result.trials, key=lambda trial: (trial.threshold is None, -trial.tried)):
        precision = f"{trial.right / trial.tried:.0%}" if trial.tried else "-"
        reach = f"{trial.right / trial.real:.0%}" if trial.real else "-"
        kept = "no" if trial.threshold is None else "yes"
        name = f"{trial.label} (kind: {trial.kind})" if trial.kind else trial.label
        yield f"{kept:4} {precision:>9} {reach:>6} {trial.tried:>6,} {trial.real:>8,}  {name}"
    kept_trials = [trial for trial in result.trials if trial.threshold is not None]
    if tried := sum(trial.tried for trial in kept_trials):
        yield (
            f"The kept labels were set on {result.reached / result.held_out:.0%} of these issues, "
            f"and {sum(trial.right for trial in kept_trials) / tried:.0%} of them were right."
        )


def _left_out(reasons: Mapping[str, str]) -> Iterator[str]:
    labels = defaultdict(list)
    for label, reason in reasons.items():
        labels[reason].append(label)
    yield from (f"Left out, as {reason}: {', '.join(them)}" for reason, them in labels.items())
