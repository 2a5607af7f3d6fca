import errno
import json
from pathlib import Path

import pytest

from benchmarks.pdf_writer import Text, write_pdf
from tests.corpus.imports.rulebooks import CHAPTERS, NO_POLISH_LETTERS, plain

pytestmark = pytest.mark.usefixtures("data_folder")

HEX = ("--game", "neuroshima-hex")


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "Żeglarze (wyd. 2).txt"
    path.write_text(plain(), "utf-8")
    return path


def test_import_list_and_remove(run, file):
    assert run("import", file, *HEX).stdout == (
        "Zaimportowano „Żeglarze (wyd. 2).txt” (neuroshima-hex): 3 fragmenty.\n"
    )
    assert "zastąpił" in run("import", file, "--game", "Neuroshima Hex").stdout
    assert run("imports").stdout.startswith("Żeglarze (wyd. 2).txt (neuroshima-hex): 3 fragmenty")
    assert run("remove-import", file).stdout == "Usunięto import „Żeglarze (wyd. 2).txt”.\n"
    assert run("imports").stdout.startswith("Nie ma zaimportowanych instrukcji.")
    assert run("remove-import", file.name).exit_code == 2
    assert file.exists()


def test_standard_input_and_json(run):
    raw = plain().translate(NO_POLISH_LETTERS).encode("utf-16")
    answer = json.loads(run("import", "-", *HEX, "--name", "Skan", "--json", input=raw).stdout)
    assert [passage["title"] for passage in answer["passages"]] == list(CHAPTERS)
    assert answer["passages"][0]["original"].startswith("Zeglarze")
    assert json.loads(run("imports", "--json").stdout)["imports"] == [
        {"id": answer["id"], "file": "Skan", "game": "neuroshima-hex", "count": 3}
    ]
    assert json.loads(run("remove-import", answer["id"], "--json").stdout) == {"removed": "Skan"}


def test_a_long_pdf_shows_progress_and_names_its_pages_without_text(run):
    pages = [
        [Text(30, 50, f"ROZDZIAŁ {number}", 14), Text(30, 70, f"Wiatr ma tu siłę {number}.")]
        for number in range(100)
    ]
    result = run("import", "-", *HEX, input=write_pdf([*pages, []]))
    assert "Buduję indeks: 100/100 (100%)" in result.stderr
    assert "Pominięto strony bez tekstu: 101." in result.stdout


@pytest.mark.parametrize(
    ("arguments", "content", "cause"),
    [
        (["-", *HEX], b"", "pusty"),
        (["-", *HEX], bytes(range(256)), "binarny"),
        (["-", *HEX], write_pdf([[]] * 60), "skan"),
        (["brak.pdf", *HEX], b"", "Nie ma pliku"),
        ([".", *HEX], b"", "folder"),
        (["-"], b"Zasady.", "--game"),
        (["-", "--game", "neuroshima"], b"Zasady.", "neuroshima-hex"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unusable_input_gets_one_line_and_changes_nothing(
    run, data_folder, arguments, content, cause
):
    result = run("import", *arguments, input=content)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr
    assert not data_folder.exists()


def test_a_data_folder_that_cannot_be_written_is_named(run, file, data_folder):
    data_folder.write_text("A file, not a folder.")
    result = run("import", file, *HEX)
    assert result.exit_code == 2
    assert "w jego miejscu jest plik" in result.stderr


def test_an_import_of_a_newer_format_is_never_overwritten(run, file, data_folder):
    run("import", file, *HEX)
    [stored] = data_folder.glob("imports/*.json")
    stored.write_text('{"version": 2, "chapters": []}')
    result = run("import", file, *HEX)
    assert (result.exit_code, stored.read_text()) == (2, '{"version": 2, "chapters": []}')
    assert "nowszej wersji" in result.stderr
    assert "Nie ma zaimportowanych" not in run("imports").stdout
    assert run("import", file, *HEX, "--name", "Kopia").exit_code == 0


def test_a_damaged_import_is_mended_by_importing_again(run, file, data_folder):
    run("import", file, *HEX)
    [stored] = data_folder.glob("imports/*.json")
    stored.write_text("{")
    assert run("import", file, *HEX).exit_code == 0
    assert json.loads(run("imports", "--json").stdout)["warnings"] == []


@pytest.mark.parametrize("arguments", [["imports"], ["remove-import", "Żeglarze"]])
def test_a_data_folder_that_cannot_be_read_is_not_called_empty(run, file, monkeypatch, arguments):
    run("import", file, *HEX)
    listing = Path.iterdir

    # Permissions would not stop a test that runs as root.
    def deny(folder):
        if folder.name == "imports":
            raise PermissionError(errno.EACCES, "Permission denied")
        return listing(folder)

    monkeypatch.setattr(Path, "iterdir", deny)
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "brak uprawnień" in result.stderr
