import re

from markupsafe import escape

from rozjemca_corpus.cases.loader import cases_for
from rozjemca_corpus.imports.importer import import_rulebook
from rozjemca_service.library import get_library

BOOK = """# Wycofanie

Gracz Partyzantów zdejmuje wrogą jednostkę z planszy i odkłada ją na wierzch stosu dobierania
właściciela. Sztabu to nie dotyczy. <script>alert(1)</script>

# Pogoda

Podczas ulewy wszyscy strzelcy trafiają słabiej, a błoto spowalnia marsz piechoty.
"""


def test_the_list_links_every_rule_once(client):
    linked = re.findall(r'href="/rules/([^"]+)"', client.get("/rules").text)
    assert sorted(linked) == sorted(rule.id for rule in get_library().rules())


def test_every_rule_has_a_page_with_its_text_and_its_worked_cases(client):
    for rule in get_library().rules():
        html = client.get(f"/rules/{rule.id}").text
        shown = [*rule.text.split("\n"), *(case.title for case in cases_for(rule.id))]
        assert [text for text in shown if escape(text) not in html] == [], rule.id


def test_a_reading_is_marked_as_ours_and_names_its_switch(client):
    html = client.get("/rules/hex.pulapki.medpack.sztab").text
    assert "nasza interpretacja" in html
    assert "medpack_on_hq" in html


def test_a_tile_is_drawn_on_its_page(client):
    rule = get_library().for_tile("moloch/juggernaut")
    assert "hex-tile" in client.get(f"/rules/{rule.id}").text


def test_an_unknown_rule_is_not_found(client):
    assert client.get("/rules/hex.nie.ma").status_code == 404


def test_an_imported_passage_is_shown_beside_our_rule_and_stays_text(data_folder, client):
    import_rulebook(BOOK.encode(), name="moja<b>.md", game="neuroshima-hex")
    passage = next(rule for rule in get_library().rules() if rule.file)
    paths = ("/rules/hex.partyzanci.wycofanie", f"/rules/{passage.id}", "/rules", "/?q=ulewa+błoto")
    ours, *others = (client.get(path).text for path in paths)
    assert "w Twojej instrukcji" in ours
    for html in (ours, *others):
        assert "moja&lt;b&gt;.md" in html
        assert "<script>alert" not in html


def test_a_rule_names_the_faq_entries_that_it_states(client):
    assert "streszcza wpis G173 " in client.get("/rules/hex.podstawy.wytrzymalosc").text
    assert client.get("/rules/hex.podstawy.cios.ze-strzalem").text.count("wpis G14") == 1
    assert "streszcza wpis" not in client.get("/rules/hex.pulapki.mina").text
