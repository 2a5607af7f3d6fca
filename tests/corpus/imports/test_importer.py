import re
import unicodedata
from pathlib import Path

import pytest

from rozjemca_corpus.imports.limits import RulebookError
from rozjemca_corpus.imports.removal import remove_import
from rozjemca_corpus.imports.shelf import Shelf
from rozjemca_corpus.imports.store import Store
from tests.corpus.imports.rulebooks import CHAPTERS, TILES, imported, plain

pytestmark = pytest.mark.usefixtures("data_folder")


def files():
    return sorted((book.file, book.game) for book in Store().contents()[0])


def test_a_second_import_replaces_the_first_and_keeps_its_ids():
    first, second = imported(), imported()
    assert (first.replaced, second.replaced) == (False, True)
    assert Shelf().passages() == list(first.book.passages)
    assert first.book.passages[0].id == "import.zeglarze-7e0408.swiat-gry"


def test_ids_outlast_an_edit_elsewhere_in_the_file():
    before = {passage.id for passage in imported().book.passages}
    imported(plain({"WSTĘP": ["Nowy akapit."], **CHAPTERS}))
    assert before < {passage.id for passage in Shelf().passages()}
    assert len(Shelf().passages()) == len(before) + 1


def test_a_rewritten_file_at_the_same_path_replaces_its_import():
    imported(path=Path("a/zeglarze.txt"))
    imported(plain(TILES), path=Path("a/../a/zeglarze.txt"))
    assert [passage.title for passage in Shelf().passages()] == list(TILES)


def test_a_moved_file_replaces_its_import():
    imported(path=Path("a/zeglarze.txt"))
    assert imported(path=Path("b/zeglarze.txt")).replaced
    assert len(files()) == 1


def test_another_file_of_the_same_name_is_kept_beside_it():
    imported(path=Path("a/zeglarze.txt"))
    assert imported(plain(TILES), path=Path("b/zeglarze.txt")).renamed
    assert imported(plain(TILES), path=Path("b/zeglarze.txt")).replaced
    assert [file for file, _ in files()] == ["zeglarze (2).txt", "zeglarze.txt"]


def test_the_same_file_for_the_other_game_moves_there():
    imported()
    imported(game="boss-monster")
    assert files() == [("zeglarze.txt", "boss-monster")]


def test_a_name_in_both_games_needs_the_game_to_be_removed():
    imported()
    imported(plain(TILES), game="boss-monster")
    with pytest.raises(RulebookError, match="--game"):
        remove_import("zeglarze.txt")
    assert remove_import("zeglarze.txt", "boss-monster") == "zeglarze.txt"
    assert files() == [("zeglarze.txt", "neuroshima-hex")]


def test_odd_names_give_safe_and_different_ids():
    names = [
        *("Zasady gry.txt", "zasady-gry.txt", "ZASADY GRY.md", "规则.txt", "правила.txt", ".txt"),
        *("../../x", "a?b#c%20.txt", "<b>.txt", "dwa\nwiersze\x1b[2J", "\udcb3", "ż" * 300, "CON"),
    ]
    for name in names:
        imported(plain({"RUCH": ["O pole."], "RÓCH": ["O dwa."], "ROCH": ["Trzy."]}), name=name)
    passages = Shelf().passages()
    assert len({passage.id for passage in passages}) == 3 * len(names)
    for passage in passages:
        assert re.fullmatch(r"import(\.[a-z0-9-]+)+", passage.id)
        assert passage.file.isprintable()


def test_a_name_is_the_same_with_decomposed_accents():
    imported(name="żeglarze.txt")
    assert imported(name=unicodedata.normalize("NFD", "żeglarze.txt")).replaced
