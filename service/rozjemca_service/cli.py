"""The `rozjemca` command. A subcommand's module loads only when it is used, for a quick start."""

import atexit
import errno
import gc
import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from rozjemca_engine.validation import InputError
from rozjemca_service import commands
from rozjemca_service.polish_usage import PolishContext, unknown, usage_cause
from rozjemca_service.terminal import CommandError, say

_OBJECTS_BETWEEN_COLLECTIONS = 20_000


class LazyGroup(click.Group):
    """Finds `command` in service/commands/NAME.py; `import_.py` gives `import`."""

    context_class = PolishContext

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_modules())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        modules = _modules()
        if cmd_name not in modules:
            cause = unknown("Nieznane polecenie", cmd_name, list(modules))
            raise CommandError(f"{cause} Pomoc: {ctx.command_path} --help")
        command: click.Command = importlib.import_module(modules[cmd_name]).command
        command.context_class = PolishContext
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with self._errors_in_polish(ctx):
            return super().parse_args(ctx, args or ["--help"])

    def invoke(self, ctx: click.Context) -> Any:
        with self._errors_in_polish(ctx):
            return super().invoke(ctx)

    @contextmanager
    def _errors_in_polish(self, ctx: click.Context) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise CommandError(f"Tych danych nie można użyć.\n{error}") from None
        except click.UsageError as error:
            name = ctx.invoked_subcommand
            cause = usage_cause(error, self.get_command(ctx, name) if name else self)
            path = f"{ctx.command_path} {name or ''}".rstrip()
            raise CommandError(f"{cause} Pomoc: {path} --help") from None


def _modules() -> dict[str, str]:
    return {
        module.name.rstrip("_").replace("_", "-"): f"{commands.__name__}.{module.name}"
        for module in pkgutil.iter_modules(commands.__path__)
        if not module.name.startswith("_")
    }


@click.group("rozjemca", cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rozjemca", message="%(prog)s %(version)s", help="Pokaż wersję.")
def cli() -> None:
    """Rozjemca rozstrzyga spory o zasady gier Neuroshima Hex i Boss Monster."""


def main() -> None:
    # A console whose code page lacks a sign shows "?" instead of stopping the command.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Searching every installed package for pydantic plugins, and collecting garbage while modules
    # load and again at exit, are together a fifth of a short command's time.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    try:
        cli(prog_name="rozjemca")
    except OSError as error:
        cause = "brak miejsca na dysku" if error.errno == errno.ENOSPC else error.strerror
        say(f"Błąd: Nie można dokończyć polecenia: {cause or error}.", err=True)
        # Python would try again at exit to write what is left, and print that failure too.
        sys.stdout = io.StringIO()
        sys.exit(1)
