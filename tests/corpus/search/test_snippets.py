import re
from html import unescape

from hypothesis import given
from hypothesis import strategies as st

from rozjemca_corpus.search.snippets import snippet
from rozjemca_corpus.search.words import stems


def test_every_inflection_is_marked():
    assert snippet("Kiedy Medyk ginie, rany Medyka znikają.", stems("medykiem")) == (
        "Kiedy <mark>Medyk</mark> ginie, rany <mark>Medyka</mark> znikają."
    )


def test_markup_in_the_text_stays_text():
    assert snippet("<b>Mina</b> & <mark>", stems("mina")) == (
        "&lt;b&gt;<mark>Mina</mark>&lt;/b&gt; &amp; &lt;mark&gt;"
    )


def test_a_long_text_is_shown_from_the_sentence_that_matches():
    shown = snippet("Nic tu nie ma. " * 40 + "Tu leży Mina. " + "Dalej nic. " * 40, stems("mina"))
    assert shown.startswith("… Tu leży <mark>Mina</mark>.")
    assert shown.endswith(" …")


def test_a_match_deep_in_one_long_sentence_is_shown():
    assert "<mark>Mina</mark>" in snippet("słowo " * 200 + "Mina", stems("mina"))


@given(st.lists(st.sampled_from(["mina", "<", "&", ". ", " ", "\n", "x" * 300, "ż"])).map("".join))
def test_a_snippet_is_a_short_piece_of_the_text_with_no_other_tag(text):
    bare = re.sub("</?mark>", "", snippet(text, stems("mina")))
    assert "<" not in bare
    piece = unescape(bare).removeprefix("… ").removesuffix(" …")
    assert piece in text.replace("\n", " ")
    assert len(piece) <= 240
