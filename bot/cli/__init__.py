"""The `issuebot` command. Each subcommand imports what it needs only when it runs."""

import io
import sys
from typing import Any

import click

from bot.cli.answers import answers
from bot.cli.backtest import backtest
from bot.cli.check import check
from bot.cli.doctor import doctor
from bot.cli.explain import explain
from bot.cli.export import export
from bot.cli.index import index
from bot.cli.init import init
from bot.cli.learn import learn
from bot.cli.mine import mine
from bot.cli.preview import preview
from bot.cli.replay import replay
from bot.cli.run import run
from bot.cli.serve import serve
from bot.cli.status import retry, status
from bot.cli.terminal import printable
from bot.forges.addresses import BadAddress
from bot.models import Unreadable
from bot.settings.problems import ConfigError


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (ConfigError, Unreadable) as error:
            click.echo(printable(str(error)), err=True)
            ctx.exit(1)
        except BadAddress as error:
            raise click.UsageError(str(error)) from None
        except OSError as error:
            if error.filename is None:
                raise
            raise click.ClickException(printable(f"{error.filename}: {error.strerror}")) from None


@click.group(
    cls=_Commands,
    commands=[
        answers,
        backtest,
        check,
        doctor,
        explain,
        export,
        index,
        init,
        learn,
        mine,
        preview,
        replay,
        retry,
        run,
        serve,
        status,
    ],
)
@click.version_option(package_name="issuebot")
def main() -> None:
    """Give each new issue the first reply that a good maintainer would."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
