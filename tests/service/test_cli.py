import json
import subprocess
import sys
from pathlib import Path

import click
import pytest

from benchmarks.service_process import ROZJEMCA
from rozjemca_service.cli import cli
from rozjemca_service.terminal import say, say_json

COMMANDS = cli.list_commands(click.Context(cli))


def test_the_contracts_commands_exist():
    promised = "serve search ask ruling outcomes score bait rule tiles import"
    assert set(promised.split()) <= set(COMMANDS)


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
        ("--", "Brakuje polecenia."),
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


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="This system has no /dev/full.")
@pytest.mark.parametrize("arguments", ["ruling -", "ruling - --json", "--version"])
def test_a_full_disk_gets_one_polish_line(arguments):
    with Path("/dev/full").open("w") as full:
        command = [ROZJEMCA, *arguments.split()]
        result = subprocess.run(command, input=b"{}", stdout=full, stderr=subprocess.PIPE)
    [line] = result.stderr.decode().splitlines()
    assert result.returncode == 1
    assert line.endswith("brak miejsca na dysku.")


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
