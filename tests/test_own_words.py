"""The project ships none of the publishers' wording."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from rozjemca_corpus.imports.importer import import_rulebook
from rozjemca_corpus.imports.shelf import Shelf
from rozjemca_corpus.search.words import WORD, fold

RUN = 10
PROJECT = Path(__file__).parents[1]


def runs(text):
    # The PDF dump breaks words at the ends of lines.
    words = WORD.findall(fold(re.sub(r"(?<=\w)-\s*\n\s*", "", text)))
    return {" ".join(words[start : start + RUN]) for start in range(len(words) - RUN + 1)}


def test_a_run_is_seen_through_case_accents_punctuation_and_line_breaks():
    copied = "Raz, dwa, trzy, czte-\nry, PIĘĆ: sześć siedem\nosiem dziewięć dziesięć."
    assert runs(copied) == {"raz dwa trzy cztery piec szesc siedem osiem dziewiec dziesiec"}


def json_runs(text):
    """The runs in each string of a JSON Lines text, with its escapes decoded."""
    records = [json.loads(line) for line in text.splitlines() if line.strip()]
    values = [value for record in records for value in record.values() if isinstance(value, str)]
    return {run for value in values for run in runs(value)}


def runs_in(path):
    text = path.read_text(encoding="utf-8", errors="replace")
    return json_runs(text) if path.suffix == ".jsonl" else runs(text)


def test_a_run_is_seen_through_json_escapes():
    copied = "raz dwa trzy cztery pięć\nsześć siedem osiem dziewięć dziesięć"
    assert json_runs(json.dumps({"id": "G1", "text": copied})) == runs(copied) != set()


def test_no_run_of_ten_words_from_a_leaflet_or_the_faq_stands_in_any_tracked_file(
    shared, data_folder
):
    if not (PROJECT / ".git").exists():
        pytest.skip("Not a git checkout, so there is no list of tracked files.")
    faq = shared / "rulebooks" / "neuroshima-hex-faq.jsonl"
    leaflets = set()
    for path in set((shared / "rulebooks").iterdir()) - {faq}:
        leaflets |= runs_in(path)
        import_rulebook(path.read_bytes(), name=path.name, game="boss-monster")
    # One leaflet is damaged OCR, and a copy would have its words mended.
    leaflets |= {run for passage in Shelf().passages() for run in runs(passage.text)}
    entries = runs_in(faq)
    assert len(leaflets) > 1000
    assert len(entries) > 1000
    published = leaflets | entries
    listed = subprocess.check_output(["git", "ls-files", "-z"], cwd=PROJECT, text=True)
    tracked = (path for name in listed.split("\0") if (path := PROJECT / name).is_file())
    copied = {
        str(path.relative_to(PROJECT)): sorted(found)
        for path in tracked
        if (found := published & runs_in(path))
    }
    assert copied == {}
