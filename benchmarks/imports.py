"""Time and memory of `rozjemca import`, and the speed of a search among their passages.

The rulebooks are made here, from the words of our own rules and of a Polish word list.
"""

import itertools
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import textwrap
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import wordfreq

from benchmarks.pdf_writer import Text, write_pdf
from benchmarks.service_process import ROZJEMCA, environment
from rozjemca_corpus.imports.shelf import Shelf
from rozjemca_corpus.rule_files import load_rules
from rozjemca_service.library import get_library

_LINES, _COLUMN_SIGNS = 68, 52
_QUERIES = 100
_AS_OCR = str.maketrans("ąćęłńóśźż", "gcetn6szz")


class _Writer:
    """Half of its words are the rules' own, so that a query's words are common."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)
        own = " ".join(rule.text for rule in load_rules().values()).lower()
        self._own = re.findall("[a-ząćęłńóśźż]+", own)
        listed = wordfreq.top_n_list("pl", 60_000)
        self._other = [word for word in listed if re.fullmatch("[a-ząćęłńóśźż]{3,}", word)]
        self._weights = list(itertools.accumulate(1 / (n + 50) for n in range(len(self._other))))

    def words(self, count: int) -> str:
        words = self._random.choices(self._own, k=count - count // 2)
        words += self._random.choices(self._other, cum_weights=self._weights, k=count // 2)
        self._random.shuffle(words)
        return " ".join(words)

    def section(self) -> tuple[str, str]:
        sentences = (f"{self.words(12).capitalize()}." for _ in range(self._random.randint(3, 9)))
        return self.words(2).upper(), " ".join(sentences)

    def lines(self) -> Iterator[str]:
        while True:
            title, text = self.section()
            yield from (title, *textwrap.wrap(text, _COLUMN_SIGNS), "")


def _pdf(pages: int) -> bytes:
    lines = _Writer(pages).lines()
    return write_pdf(
        [
            [
                *(
                    Text(x, 60 + 10.5 * row, line, bold=line.isupper())
                    for x in (35, 310)
                    for row, line in enumerate(itertools.islice(lines, _LINES))
                ),
                Text(35, 30, "Instrukcja gry"),
                Text(290, 815, str(number)),
            ]
            for number in range(1, pages + 1)
        ]
    )


def _ocr_text(pages: int) -> bytes:
    lines = itertools.islice(_Writer(pages).lines(), pages * _LINES * 2)
    return "\n".join(lines).translate(_AS_OCR).encode()


def _import(file: Path, folder: Path) -> tuple[float, float, float, int]:
    """Seconds, seconds of processor time, peak megabytes and passages of one command."""
    command = [str(ROZJEMCA), "import", str(file), "--game", "neuroshima-hex", "--json"]
    started = time.perf_counter()
    with tempfile.TemporaryFile() as answer:
        process = subprocess.Popen(
            command, env=environment(folder), stdout=answer, stderr=subprocess.DEVNULL
        )
        usage = os.wait4(process.pid, 0)[2]
        seconds = time.perf_counter() - started
        answer.seek(0)
        count = json.load(answer)["count"]
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return seconds, usage.ru_utime + usage.ru_stime, megabytes, count


def measure_imports() -> None:
    for name, make in (("two-columns.pdf", _pdf), ("ocr.txt", _ocr_text)):
        for pages in (100, 1_000):
            with tempfile.TemporaryDirectory() as folder:
                file = Path(folder, name)
                file.write_bytes(make(pages))
                seconds, processor, megabytes, count = _import(file, Path(folder))
            print(
                f"{name}, {pages} pages: {seconds:.1f} s ({processor:.1f} s of processor), "
                f"{megabytes:.0f} MB, {count} passages"
            )


def measure_search(passages: int, books: int) -> None:
    writer = _Writer(books)
    asked = [question for rule in load_rules().values() for question in rule.questions]
    queries = random.Random(books).sample(asked, _QUERIES)
    for number in range(books):
        sections = (writer.section() for _ in range(passages // books))
        file = Path(os.environ["ROZJEMCA_DATA"]).with_name(f"{number}.md")
        file.write_text("".join(f"# {title}\n{text}\n" for title, text in sections), "utf-8")
        _import(file, file.parent)
    shelf = Shelf()
    print(f"{len(shelf.passages())} passages in {books} file(s):")
    _time("the passages alone", shelf.search, queries)
    _time("the whole search", get_library().search, queries)


def _time(label: str, search: Callable[[str], object], queries: list[str]) -> None:
    times = []
    for query in queries:
        started = time.process_time()
        search(query)
        times.append((time.process_time() - started) * 1000)
    first, *rest = times
    print(
        f"  {label}: median {statistics.median(rest):.1f} ms, "
        f"95th percentile {statistics.quantiles(rest, n=20)[-1]:.1f} ms, first {first:.0f} ms"
    )


def main() -> None:
    measure_imports()
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder, "data")
        os.environ["ROZJEMCA_DATA"] = str(data)
        for passages, books in ((100, 1), (5_000, 1), (5_000, 25)):
            measure_search(passages, books)
            for stored in data.glob("imports/*.json"):
                stored.unlink()


if __name__ == "__main__":
    main()
