import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.cli.options import checkout_option, config_option, load_triages, profile_option
from bot.cli.terminal import printable
from bot.conversation.forge_memories import ForgeMemories
from bot.conversation.memory import Memory
from bot.conversation.projects import Projects
from bot.forges.addresses import issue_at
from bot.forges.forge import ForgeError
from bot.history import NoHistory
from bot.settings.environment import ServerEnvironment, load_environment
from bot.triage import TooLarge
from bot.workbench.explain import Explanation
from bot.workbench.explain import explain as explain_issue

if TYPE_CHECKING:
    from bot.conversation.look import Decision


@click.command()
@click.argument("issue_url")
@profile_option
@config_option
@checkout_option
def explain(
    issue_url: str, profile: str | None, folder: Path | None, checkout: Path | None
) -> None:
    """Say what the bot would do with a live issue, and why. It writes nothing."""
    from bot.conversation.look import Look
    from bot.forges.connect import connect_forge

    environment = load_environment(ServerEnvironment)
    ref = issue_at(issue_url, environment)
    triages = operators = load_triages(folder, profile, checkout)
    served = triages.config.repositories.policy(ref.forge, ref.repo)
    forge = connect_forge(ref.forge, environment)
    try:
        if checkout is None:
            triages = Projects(lambda: operators, {ref.forge: forge}).triages(ref.repository)
        policy = triages.config.repositories.policy_or_default(ref.repository)
        triage = triages[profile or policy.profile]
        look = Look(forge, ref, policy, triage, ForgeMemories(), NoHistory(), horizon=time.time)
        issue, thread, _ = look.read()
        skipped = triage.skip_reason(issue)
        # A closed issue is still worth explaining.
        issue = replace(issue, closed=False, locked=False)
        decision = look.weigh(issue, thread, Memory(), may_start=True)
    except (ForgeError, TooLarge) as error:
        raise click.ClickException(
            printable(f"{ref}: {error}. Check the address and {ref.forge.upper()}_TOKEN.")
        ) from None

    mode = policy.mode if served else "not served"
    lines = [f"{ref} ({mode}, profile {profile or policy.profile})"]
    if skipped:
        lines.append(f"The server would ignore it: {skipped}. Otherwise:")
    lines += _sources(explain_issue(decision.outcome, triage))
    lines += _actions(decision)
    click.echo(printable("\n".join(lines)))


def _sources(explanation: Explanation) -> Iterator[str]:
    titles = {
        "field": "Fields",
        "error": "Error",
        "finding": "Rules that matched",
        "secret": "Secrets",
    }
    for what, title in titles.items():
        marks = [mark for mark in explanation.marks if mark.what == what]
        yield f"\n{title}:{'' if marks else ' none'}"
        for mark in marks:
            line = explanation.lines[mark.line].strip()
            start = max(0, line.find(mark.value) - 60)
            yield (
                f"  {mark.value}" if what in ("error", "secret") else f"  {mark.name}: {mark.value}"
            )
            yield f"      {explanation.where(mark.line)}: {line[start : start + 140]}"
    yield f"\nRules outranked or ruled out:{'' if explanation.ruled_out else ' none'}"
    yield from (f"  {rule}: {why}" for rule, why in explanation.ruled_out)
    if explanation.label_reasons:
        yield "\nWhy each label:"
        yield from (f"  {label}: {why}" for label, why in explanation.label_reasons.items())


def _actions(decision: "Decision") -> Iterator[str]:
    plan, changes = decision.outcome.plan, decision.changes
    yield f"\nReason: {plan.reason}\nLabels: {', '.join(plan.labels) or 'none'}"
    actions = {
        "post the comment": changes.post,
        "edit its comment": changes.edit,
        f"add {', '.join(changes.add)}": changes.add,
        f"remove {', '.join(changes.remove)}": changes.remove,
        f"assign one of {', '.join(changes.assign)}": changes.assign,
    }
    yield f"It would: {'; '.join(text for text, due in actions.items() if due) or 'change nothing'}"
    if changes.withheld:
        yield f"No comment is written, because {changes.withheld}."
    if plan.comment:
        yield f"\nComment:\n\n{plan.comment}"
