"""The `issuebot` command. Each subcommand imports what it needs only when it runs."""

import io
import sys
from importlib import import_module
from typing import Any

import click

from bot.cli.terminal import printable, tell
from bot.forges.addresses import BadAddress
from bot.models import Unreadable
from bot.settings.problems import ConfigError

_NAMES = (
    "answers",
    "backtest",
    "check",
    "doctor",
    "explain",
    "export",
    "index",
    "init",
    "learn",
    "mine",
    "preview",
    "replay",
    "retry",
    "run",
    "serve",
    "status",
)
_MODULES = {"retry": "status"}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_NAMES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # With all of them at hand, click can say which a mistyped name may mean.
        for name in [cmd_name] if cmd_name in _NAMES else _NAMES:
            self.add_command(getattr(import_module(f"bot.cli.{_MODULES.get(name, name)}"), name))
        return super().get_command(ctx, cmd_name)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """With whole first sentences, which click would cut to one line."""
        commands = [(name, self.get_command(ctx, name)) for name in _NAMES]
        with formatter.section("Commands"):
            formatter.write_dl(
                [(name, one.get_short_help_str(200)) for name, one in commands if one]
            )

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (ConfigError, Unreadable) as error:
            tell(str(error))
            ctx.exit(1)
        except BadAddress as error:
            raise click.UsageError(str(error)) from None
        except OSError as error:
            if error.filename is None:
                raise
            raise click.ClickException(printable(f"{error.filename}: {error.strerror}")) from None


@click.group(cls=_Commands)
@click.version_option(package_name="issuebot")
def main() -> None:
    """Give each new issue the first reply that a good maintainer would."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
