import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from bot.attachments import ocr
from bot.cli.options import config_option
from bot.cli.terminal import printable
from bot.forges.forge import ForgeError
from bot.models import Unreadable
from bot.settings.config import load_config
from bot.settings.environment import ServerEnvironment, load_environment
from bot.triage import Triages
from bot.triage.check import check
from bot.workbench.doctor import Doctor, Verdict

_COLOURS = {"ok": "green", "fixed": "green", "warning": "yellow", "failed": "red"}


@click.command()
@config_option
@click.option("--fix", is_flag=True, help="Create the labels, and with --url the webhook.")
@click.option(
    "--url", metavar="URL", help="The server's public address, such as https://bot.example.com."
)
def doctor(folder: Path | None, fix: bool, url: str | None) -> None:
    """Check the token, permissions, labels and webhook of each served repository."""
    from bot.forges.connect import connect_forges

    environment = load_environment(ServerEnvironment)
    if fix and environment.issuebot_dry_run:
        raise click.UsageError("--fix writes to the forge, which ISSUEBOT_DRY_RUN forbids")
    if url and not url.startswith(("http://", "https://")):
        raise click.UsageError("--url must start with https:// or http://")
    config = load_config(environment, folder)
    check(triages := Triages(config), built_in=False)
    names, forges = config.repositories.names, connect_forges(environment)
    if not names:
        raise click.ClickException(
            "no repository is served: set ISSUEBOT_REPOS, or list some in issuebot.yaml"
        )

    healthy = True
    for name in dict.fromkeys(name.partition(":")[0] for name in names):
        if name not in forges:
            healthy = _show(name, [Verdict("failed", f"token: put one in {name.upper()}_TOKEN")])
            continue
        examiner = Doctor(
            name, forges[name], getattr(environment, f"{name}_webhook_secret"), url, fix
        )
        account = list(examiner.account())
        healthy &= _show(name, account)
        if account[-1].state == "ok":
            for subject, verdicts in _repositories(examiner, triages):
                healthy &= _show(subject, verdicts)
    _show("screenshots", [_ocr()])
    sys.exit(0 if healthy else 1)


def _ocr() -> Verdict:
    if not ocr.is_installed():
        return Verdict("warning", f"not read. To have them read, {ocr.HOW_TO_INSTALL}")
    try:
        ocr.try_out()
    except Unreadable as error:
        return Verdict("warning", f"not read, though the `ocr` extra is installed: {error}")
    return Verdict("ok", "OCR works")


def _repositories(examiner: Doctor, triages: Triages) -> Iterator[tuple[str, Iterable[Verdict]]]:
    config = triages.config
    #: Each repository, with the name under which the settings know it.
    repos: dict[str, str] = {}
    for name in config.repositories.names:
        forge, _, repo = name.lower().partition(":")
        if forge != examiner.forge_name:
            continue
        if not repo.endswith("/*"):
            repos[repo] = repo
            continue
        try:
            found = [one.name.lower() for one in examiner.forge.repositories(repo[:-2])]
        except ForgeError as error:
            yield name, [Verdict("failed", f"access: {error}. Check the owner's name")]
            continue
        owners = {one.partition("/")[0] for one in found}
        if len(owners) == 1 and repo[:-2] not in owners:
            yield name, [examiner.renamed(repo, f"{owners.pop()}/*")]
            repos |= {one: repo[:-1] + one.partition("/")[2] for one in found}
        else:
            repos |= {one: one for one in found}
    for repo, known_as in repos.items():
        if policy := config.repositories.policy(examiner.forge_name, known_as):
            subject = f"{examiner.forge_name}:{repo} ({policy.mode}, profile {policy.profile})"
            yield subject, examiner.repository(repo, f"{examiner.forge_name}:{known_as}", triages)


def _show(subject: str, verdicts: Iterable[Verdict]) -> bool:
    click.secho(printable(subject), bold=True)
    healthy = True
    for verdict in verdicts:
        healthy &= verdict.state != "failed"
        state = click.style(verdict.state.ljust(8), _COLOURS[verdict.state])
        click.echo(f"  {state}{printable(verdict.text)}")
    return healthy
