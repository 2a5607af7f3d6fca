"""What the commands share: reading FILE, `--json`, safe printing and exit status 2."""

import re
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import IO, Any, Protocol, TypeVar

import click

from rozjemca_engine.names import quoted
from rozjemca_service.json_input import MOST_BYTES, UnreadableError, read_json
from rozjemca_service.json_output import write_json

# Control signs drive a terminal, direction marks reorder a line, surrogates cannot be written.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_BEYOND_ASCII = re.compile("[^\x00-\x7e]")

Answer = TypeVar("Answer")

file_argument = click.argument("file", metavar="PLIK")
json_option = click.option(
    "--json", "as_json", is_flag=True, help="Wypisz JSON, taki jak z API, zamiast tekstu."
)


class CommandError(click.ClickException):
    """Input that cannot be used: a Polish message on standard error, and exit status 2."""

    exit_code = 2

    def show(self, file: IO[Any] | None = None) -> None:
        say(f"Błąd: {self.message}", err=True)


class CitedStep(Protocol):
    @property
    def text(self) -> str: ...
    @property
    def rules(self) -> Sequence[str]: ...


def printable(text: str) -> str:
    """`text` with every sign that a terminal would obey replaced. Line breaks and tabs stay."""
    return _UNSAFE.sub("\ufffd", text)


def say(text: str = "", *, err: bool = False) -> None:
    click.echo(printable(text), err=err)


def say_json(answer: object) -> None:
    """Print what the route would answer."""
    text = write_json(answer, indent=2).decode()
    # Escapes mean the same in JSON, and survive a terminal or a pipe that is not UTF-8.
    is_utf8 = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    click.echo((_UNSAFE if is_utf8 else _BEYOND_ASCII).sub(_json_escape, text))


def _json_escape(sign: re.Match[str]) -> str:
    units = sign[0].encode("utf-16-be").hex(" ", 2).split()
    return "".join(f"\\u{unit}" for unit in units)


def say_steps(steps: Iterable[CitedStep]) -> None:
    for number, step in enumerate(steps, 1):
        say(f"{number}. {step.text} [{', '.join(step.rules)}]")


def say_warnings(warnings: Iterable[str]) -> None:
    for warning in warnings:
        say(f"Uwaga: {warning}")


def json_command(
    name: str, help: str, judge: Callable[[Any], Answer], say_answer: Callable[[Answer], None]
) -> click.Command:
    """A command that does a POST route's work on a file."""
    about_file = "PLIK to JSON, taki jak dla API. Znak - oznacza standardowe wejście."

    @click.command(name, help=f"{help}\n\n{about_file}")
    @file_argument
    @json_option
    def command(file: str, as_json: bool) -> None:
        try:
            answer = judge(read_json(read_file(file, MOST_BYTES)))
        except UnreadableError as error:
            raise CommandError(str(error)) from None
        (say_json if as_json else say_answer)(answer)

    return command


def read_file(name: str, most_bytes: int) -> bytes:
    """A file, or standard input for "-", up to one byte past the limit."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(most_bytes + 1) if sys.stdin else b""
        with Path(name).open("rb") as file:
            return file.read(most_bytes + 1)
    except FileNotFoundError:
        raise CommandError(f"Nie ma pliku {quoted(name)}.") from None
    except IsADirectoryError:
        raise CommandError(f"{quoted(name)} to folder, a nie plik.") from None
    except OSError as error:
        cause = "brak uprawnień" if isinstance(error, PermissionError) else error.strerror
        raise CommandError(f"Nie można odczytać pliku {quoted(name)}: {cause}.") from None
