import re
from html import unescape

from hypothesis import given
from hypothesis import strategies as st

from rozjemca_corpus.search.analysis import terms
from rozjemca_corpus.search.snippets import snippet


def test_every_inflection_and_synonym_is_marked_and_no_weak_word():
    assert snippet("Kiedy Medyk ginie, rany lekarza znikają.", terms("kiedy medyka")) == (
        "Kiedy <mark>Medyk</mark> ginie, rany <mark>lekarza</mark> znikają."
    )


def test_markup_in_the_text_stays_text():
    assert snippet("<b>Mina</b> & <mark>", terms("mina")) == (
        "&lt;b&gt;<mark>Mina</mark>&lt;/b&gt; &amp; &lt;mark&gt;"
    )


def test_a_long_text_is_shown_from_the_sentence_that_matches():
    shown = snippet("Nic tu nie ma. " * 40 + "Tu leży Mina. " + "Dalej nic. " * 40, terms("mina"))
    assert shown.startswith("… Tu leży <mark>Mina</mark>.")
    assert shown.endswith(" …")


def test_a_match_deep_in_one_long_sentence_is_shown():
    assert "<mark>Mina</mark>" in snippet("słowo " * 200 + "Mina", terms("mina"))


@given(st.lists(st.sampled_from(["mina", "<", "&", ". ", " ", "\n", "x" * 300, "ż"])).map("".join))
def test_a_snippet_is_a_short_piece_of_the_text_with_no_other_tag(text):
    bare = re.sub("</?mark>", "", snippet(text, terms("mina")))
    assert "<" not in bare
    piece = unescape(bare).removeprefix("… ").removesuffix(" …")
    assert piece in text.replace("\n", " ")
    assert len(piece) <= 240
