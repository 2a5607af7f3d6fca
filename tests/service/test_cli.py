import json
import subprocess
import sys

import click
import pytest

from rozjemca_service.cli import cli
from rozjemca_service.terminal import say, say_json

COMMANDS = cli.list_commands(click.Context(cli))


def test_the_contracts_commands_exist():
    assert {"serve", "search", "ask", "ruling", "score", "bait", "import"} <= set(COMMANDS)


@pytest.mark.parametrize("name", ["", *COMMANDS])
def test_help_is_polish(run, name):
    text = run(*name.split(), "--help").stdout
    assert text.startswith(f"Użycie: rozjemca {name}")
    assert "Pokaż tę pomoc." in text


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("rulling", "Nieznane polecenie: „rulling”. Czy chodziło o „ruling”?"),
        ("--nic", "Nieznana opcja: „--nic”."),
        ("ruling", "Brakuje argumentu PLIK."),
        ("ruling a b", "Za dużo argumentów."),
        ("ruling - --jsn", "Czy chodziło o „--json”?"),
        ("ruling - --json=tak", "Opcja --json nie przyjmuje wartości."),
        ("serve --port", "Opcja --port wymaga wartości."),
        ("serve --port 99999", "Niepoprawna wartość opcji --port. Podaj liczbę od 0 do 65535."),
    ],
)
def test_a_mistyped_command_gets_one_polish_line(run, arguments, words):
    result = run(*arguments.split())
    [line] = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in line


def test_users_text_cannot_drive_the_terminal(capsys):
    name = "Ala\x1b[2J\x9b\r\u202e\x7f"
    say(name)
    assert capsys.readouterr().out == "Ala\ufffd[2J\ufffd\ufffd\ufffd\ufffd\n"
    say_json({"name": name})
    printed = capsys.readouterr().out
    assert printed.replace("\n", "").isprintable()
    assert json.loads(printed) == {"name": name}


@pytest.mark.parametrize(
    ("arguments", "body"),
    [(["ruling", "-"], {}), (["score", "-"], {"players": [{"name": "A"}, {"name": "B"}]})],
)
def test_a_ruling_and_a_score_load_neither_flask_nor_whoosh(arguments, body):
    program = (
        "import sys; from rozjemca_service.cli import cli;"
        "cli(sys.argv[1:], standalone_mode=False);"
        "print([name for name in ('flask', 'whoosh') if name in sys.modules])"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", program, *arguments], input=json.dumps(body).encode()
    )
    assert printed.splitlines()[-1] == b"[]"
