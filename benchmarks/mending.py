"""The share of the Boss Monster leaflet's words that are right, before and after mending.

The leaflet is the publisher's, so it is not shipped: `python -m benchmarks.mending LEAFLET`.
"""

import sys
from itertools import pairwise
from pathlib import Path

from rozjemca_corpus.imports.extraction import extract

_KEY = Path(__file__).parent / "data" / "ocr-word-pairs.tsv"


def shares_right(leaflet: Path) -> tuple[float, float, int]:
    """The shares before and after, and the number of words."""
    lines = _KEY.read_text("utf-8").splitlines()
    key = dict(line.split("\t") for line in lines if not line.startswith("#"))
    excerpts, _ = extract(leaflet.read_bytes(), leaflet.name)
    raw = _words(" ".join(each.original for each in excerpts))
    mended = _words(" ".join(each.text for each in excerpts))
    right = [key.get(f"{last} {word}", key.get(word, word)) for last, word in pairwise(["", *raw])]
    before, after = (
        sum(word == meant for word, meant in zip(words, right, strict=True)) / len(right)
        for words in (raw, mended)
    )
    return before, after, len(right)


def _words(text: str) -> list[str]:
    return [word.strip(".,:”") for word in text.lower().split() if any(map(str.isalpha, word))]


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print("{:.1%} before, {:.1%} after, of {} words".format(*shares_right(Path(sys.argv[1]))))
