import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from rozjemca_corpus.imports.removal import remove_import
from rozjemca_corpus.imports.shelf import Shelf
from rozjemca_corpus.rule import Rule
from tests.corpus.imports.rulebooks import CHAPTERS, NO_POLISH_LETTERS, TILES, imported, plain


@pytest.fixture
def shelf(data_folder):
    imported()
    imported(plain(TILES), name="zetony.txt", game="boss-monster")
    return Shelf()


def titles(hits):
    return [hit.passage.title for hit in hits]


def test_an_empty_shelf_finds_nothing_and_writes_nothing(data_folder):
    shelf = Shelf()
    assert (shelf.search("wiatr"), shelf.passages(), shelf.get("import.a.b")) == ([], [], None)
    assert not data_folder.exists()


def test_a_data_folder_that_cannot_be_read_is_logged_once(data_folder, caplog):
    data_folder.write_text("A file, not a folder.")
    shelf = Shelf()
    assert (shelf.search("wiatr"), shelf.passages()) == ([], [])
    assert caplog.text.count("cannot be read") == 1


def test_search_reads_inflections_without_diacritics_and_keeps_to_the_game(shelf):
    assert titles(shelf.search("choragiewka")) == ["PORYWY WIATRU"]
    assert titles(shelf.search("kotwicy", "boss-monster")) == ["KOTWICA"]
    assert shelf.search("kotwicy", "neuroshima-hex") == []


NOTES = """\
# Spóźnialscy
Kto przyjdzie po rozdaniu, czeka na następną partię i parzy herbatę.
# Cofanie ruchu
Ruch wolno cofnąć, dopóki nikt nie dobrał żetonu.
# Tura gracza
Gracz ma na turę trzy minuty.
"""


@pytest.mark.parametrize(
    ("question", "title", "bearing"),
    [
        ("spóźnialscy", "Spóźnialscy", "settles"),
        ("cofanie ruchu", "Cofanie ruchu", "settles"),
        ("Hej! Graliśmy wczoraj u cioci. Co z cofaniem ruchu? Dzięki", "Cofanie ruchu", "settles"),
        ("kto parzy herbatę po rozdaniu", "Spóźnialscy", "settles"),
        ("czy spóźnialscy płacą", "Spóźnialscy", "bears on"),
        ("herbata", "Spóźnialscy", "bears on"),
        ("tura gracza", "Tura gracza", "near"),
        ("czy Moloch po bitwie zaczyna partię", "Spóźnialscy", "near"),
    ],
)
def test_a_hit_says_how_it_bears_on_the_question(data_folder, question, title, bearing):
    imported(NOTES, name="notatki.md")
    hit = Shelf().search(question)[0]
    assert (hit.passage.title, hit.bearing) == (title, bearing)


def test_two_books_that_answer_differently_settle_nothing(data_folder):
    imported(NOTES, name="notatki.md")
    imported("# Spóźnialscy\nDosiadają się w każdej chwili, bez żadnej kary.", name="klub.md")
    assert [hit.bearing for hit in Shelf().search("spóźnialscy")] == ["bears on", "bears on"]


@pytest.mark.parametrize("query", ["", "?*:", '"title:(', "\ud800", "a" * 1_000])
def test_any_query_is_safe(shelf, query):
    assert shelf.search(query) == []


def test_a_passage_of_filler_words_alone_can_be_stored(data_folder):
    imported("i w z")
    assert Shelf().search("wiatr") == []
    assert len(Shelf().passages()) == 1


def test_a_passage_keeps_its_raw_text(data_folder):
    passage = imported(plain().translate(NO_POLISH_LETTERS)).book.passages[1]
    stored = Shelf().get(passage.id)
    assert ("początku" in stored.text, "poczatku" in stored.original) == (True, True)


def test_a_shelf_in_use_sees_imports_changes_and_removals(shelf):
    assert not shelf.knows("wieloryb")
    imported(plain({**CHAPTERS, "WIELORYB": ["Połyka łódź."]}))
    assert shelf.knows("wieloryba")
    hit = shelf.search("wieloryb")[0]
    assert hit.passage.title == "WIELORYB"
    remove_import("zeglarze.txt")
    assert (shelf.knows("wieloryb"), shelf.get(hit.passage.id)) == (False, None)


def test_threads_get_the_same_hits_while_another_book_changes(shelf):
    queries = ["gracz obraca", "beczki soli", "łodzie na morzu", "kierunek porywów"] * 150
    expected = [titles(shelf.search(query, "neuroshima-hex")) for query in queries]
    with ThreadPoolExecutor(6) as pool:
        found = pool.map(lambda query: titles(shelf.search(query, "neuroshima-hex")), queries)
        for _ in range(3):
            imported(plain(TILES), name="zetony.txt", game="boss-monster")
    assert list(found) == expected


def overwrite(index):
    files = list(index.glob("*/*/*.seg"))
    assert files
    for file in files:
        file.write_bytes(file.read_bytes()[::-1])


def block(index):
    shutil.rmtree(index)
    index.write_text("Not a folder, so no index can be saved.")


@pytest.mark.parametrize("spoil", [shutil.rmtree, overwrite, block])
def test_the_index_is_rebuilt_from_the_passages(shelf, data_folder, spoil):
    spoil(data_folder / "imports" / "index")
    assert titles(shelf.search("chorągiewka")) == ["PORYWY WIATRU"]


def test_a_saved_index_is_not_built_again(shelf, monkeypatch):
    monkeypatch.delattr("rozjemca_corpus.imports.index.build_index")
    assert titles(shelf.search("chorągiewka")) == ["PORYWY WIATRU"]


def test_another_analyser_gets_another_index(shelf, monkeypatch):
    for module in ("index", "shelf"):
        monkeypatch.setattr(
            f"rozjemca_corpus.imports.{module}.passage_terms", lambda text: text[::-1].split()
        )
    assert titles(shelf.search("chorągiewkę")) == ["PORYWY WIATRU"]


def test_a_rule_is_matched_to_the_passage_that_says_the_same(shelf):
    said = "Chorągiewkę obraca się na początku tury, a żaglowce przesuwają się tam, gdzie wskazuje."
    rule = Rule(
        id="hex.wiatr",
        game="neuroshima-hex",
        title="Wiatr",
        source="rulebook",
        where="-",
        text=said,
    )
    assert shelf.passage_for(rule).title == "PORYWY WIATRU"
    for change in (
        {"game": "boss-monster"},
        {"source": "interpretation"},
        {"title": "Medyk", "text": "Medyk przejmuje rany w turze gracza."},
    ):
        assert shelf.passage_for(rule.model_copy(update=change)) is None


def test_searching_loads_no_library_that_only_an_import_needs(shelf):
    script = (
        "import sys; from service.app import create_app;"
        "hits = create_app().test_client().get('/api/v1/search?q=harpunnik').json['hits'];"
        "print(hits[0]['title'], "
        "{'wordfreq', 'pypdfium2', 'chardet', 'filelock'} & set(sys.modules))"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ran.stdout.strip() == "HARPUNNIK set()"
