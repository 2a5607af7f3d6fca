"""Which lines are headings: by their type where the file has any, else by their shape."""

import re
from collections import Counter
from dataclasses import replace

from rozjemca_corpus.imports.layout.blocks import Heading
from rozjemca_corpus.imports.layout.joining import BULLET, ends_in_broken_word, join_lines
from rozjemca_corpus.imports.layout.measure import (
    MARKED_COUNT,
    RULE_NUMBER,
    ends_sentence,
    is_item,
    stops_short,
)
from rozjemca_corpus.imports.reading.line import Line, Style

_LONGEST = 70
_MOST_WORDS = 9
_MOST_LINES = 3
_NUMBERING = re.compile(r"(?:\d{1,2}(?:\.\d{1,2})*[.)]?|[IVX]{1,4}\.|§ ?\d+\.?) +")
_UNFINISHED = re.compile(
    r"(?:\b(?:a|i|o|u|w|z|we|ze|na|do|od|po|za|dla|bez|pod|nad|przy|przed|oraz|lub|albo|"
    r"of|the|and|or|for|to|in|with)|[,&/–-])$",
    re.IGNORECASE,
)
_NOTE = re.compile(r"(?:uwaga|ważne|przykład|wyjątek|wskazówka|note|important|example)\b\W*", re.I)

Found = dict[int, tuple[Heading, int]]


def find_headings(
    lines: list[Line], widths: list[int], counted: set[int], underlined: dict[int, str]
) -> Found:
    """Each heading, and the line after its last, by its first line."""
    finder = _Finder(lines, widths, counted)
    found = finder.by_type()
    finder.add_list_labels(found)
    for place, sign in underlined.items():
        if len(lines[place].text) <= _LONGEST and not lines[place].text.endswith("."):
            rank = 4 if sign == "=" else 3
            found[place] = Heading(lines[place].text, rank, certain=True), place + 1
    # Where type marks the headings, a short line in the body's type is only a short line.
    finder.add_by_shape(found, capitals_only=len(found) >= 3)
    return found


def _in_capitals(text: str) -> bool:
    letters = [sign for sign in text if sign.isalpha()]
    return len(letters) >= 3 and sum(map(str.isupper, letters)) >= len(letters) * 0.8


def _could_be_title(text: str) -> bool:
    """Short, opening with a capital, and neither a sentence nor a label with its value."""
    if len(text) > _LONGEST or len(text.split()) > _MOST_WORDS or BULLET.match(text):
        return False
    numbering = _NUMBERING.match(text)
    words = text[numbering.end() if numbering else 0 :].lstrip("\"'„“«")
    if not words[:1].isupper() or _NOTE.fullmatch(words) or sum(map(str.isalpha, words)) < 3:
        return False
    if _in_capitals(words):
        return not words.endswith((".", "!", ";"))
    return not re.search(r"[.!,;…]\W*$|[.!] |: \W*\d|://", words)


class _Finder:
    def __init__(self, lines: list[Line], widths: list[int], counted: set[int]) -> None:
        self.lines, self.widths, self.counted = lines, widths, counted

    def by_type(self) -> Found:
        signs: Counter[Style] = Counter()
        for line in self.lines:
            signs[line.style] += len(line.text)
        body = max(signs, key=signs.__getitem__, default=Style())
        found: Found = {}
        start = 0
        while start < len(self.lines):
            end = self._end_of_type(start)
            if end - start <= _MOST_LINES and self._stands_out(start, end, body):
                found[start] = self._heading(start, end), end
            start = end
        return found

    def _end_of_type(self, start: int) -> int:
        end = start + 1
        while (line := self._line(end)) and line.style == self.lines[start].style:
            if line.gap > 0.5 or line.opens_column:
                break
            end += 1
        return end

    def _stands_out(self, start: int, end: int, body: Style) -> bool:
        style = self.lines[start].style
        above, below = self._line(start - 1), self._line(end)
        text = " ".join(line.text for line in self.lines[start:end])
        if len(text) > 2 * _LONGEST or _NOTE.fullmatch(text) or sum(map(str.isalpha, text)) < 2:
            return False
        if style.size > body.size * 1.12 and not (BULLET.match(text) and text.endswith(":")):
            return not text.endswith((".", ",")) or len(text) < 30
        if text.endswith((".", ",", ";", "!")) or text[0].islower() or BULLET.match(text):
            return False
        if below and not below.gap and self._opens_text(text, end, below):
            return False
        near = [line.style for line in (above, below) if line]
        return style.bold and any(map(style.stands_out_from, near))

    def _opens_text(self, text: str, end: int, below: Line) -> bool:
        """Bold type also marks the first line or sentence of a rule."""
        if below.text[0].islower() or (len(text) > _LONGEST and not text.endswith("?")):
            return True
        is_full = not stops_short(self.lines[end - 1], below, self.widths[end - 1])
        return bool(RULE_NUMBER.match(text)) and (is_full or text.endswith(":"))

    def add_list_labels(self, found: Found) -> None:
        """Plain words set apart, right above a bold name, open a list that is no part of the
        chapter before it."""
        ranks: list[float] = []
        done = 0
        for place, (first, end) in sorted(found.items()):
            start = place
            while start > max(done + 1, place - 2) and _could_be_title(self.lines[start - 1].text):
                start -= 1
            if start < place and self.lines[start].gap > 0.8 and not self.lines[place].gap:
                label = self._heading(start, place)
                rank = next((each for each in ranks[::-1] if each > first.rank), first.rank + 1)
                found[start] = replace(label, rank=rank, certain=True), place
            ranks.append(first.rank)
            done = end

    def add_by_shape(self, found: Found, *, capitals_only: bool) -> None:
        place, heading_end = 0, 0
        while place < len(self.lines):
            if place not in found and (end := self._end_by_shape(place, place == heading_end)):
                line = self.lines[place]
                apart = line.gap > 0 or line.opens_column or place == heading_end
                named = apart and line.text[0].isalpha() and _in_capitals(line.text)
                wanted = named or not capitals_only
                if wanted and not any(other in found for other in range(place, end)):
                    found[place] = self._heading(place, end), end
            if place in found:
                place = heading_end = found[place][1]
            else:
                place += 1

    def _end_by_shape(self, start: int, after_heading: bool) -> int | None:
        line, above = self.lines[start], self._line(start - 1)
        if not _could_be_title(line.text):
            return None
        capitals = _in_capitals(line.text)
        if not (capitals or after_heading) and self._runs_on(start):
            return None
        free = after_heading or line.gap > 0 or line.opens_column
        if above and not free and not ends_sentence(above.text):
            short = stops_short(above, line, self.widths[start - 1])
            if not (capitals and (short or not _UNFINISHED.search(above.text))):
                return None
        end = self._end_of_capitals(start) if capitals else start + 1
        last, below = self.lines[end - 1], self._line(end)
        if below is None:
            return end
        if below.text[0].islower() and not is_item(below.text):
            alone = below.gap or stops_short(last, below, self.widths[end])
            return end if capitals and free and alone else None
        if _UNFINISHED.search(last.text) and not capitals:
            return None
        return end if capitals or self._is_plain_heading(start, below, after_heading) else None

    def _end_of_capitals(self, start: int) -> int:
        """A heading in capitals goes on while it is plainly unfinished or fills its column."""
        end = start + 1
        while end - start < _MOST_LINES and (line := self._line(end)):
            above = self.lines[end - 1]
            if line.gap or line.style != above.style or not _in_capitals(line.text):
                break
            width = max(self.widths[start], self.widths[end])
            unfinished = _UNFINISHED.search(above.text) or _UNFINISHED.match(line.text.split()[0])
            if not unfinished and stops_short(above, line, width * 5 // 6):
                break
            end += 1
        return end

    def _is_plain_heading(self, place: int, below: Line, after_heading: bool) -> bool:
        """A line in ordinary letters needs its surroundings to speak for it."""
        line, above = self.lines[place], self._line(place - 1)
        if ends_in_broken_word(line.text) or line.text.endswith("?"):
            return line.text.endswith("?") and line.gap > 0 and not below.gap
        if line.text.endswith(":"):
            apart = line.gap > 0 or below.text.endswith(":")
            # "Masz do wyboru:" leads into a list. A label is a word or two, and stands apart.
            return len(line.text.split()) <= 2 and apart and not is_item(below.text)
        if MARKED_COUNT.search(line.text) and not is_item(line.text):
            return True
        if below.gap or place + 1 in self.counted:
            return not (above and above.text.endswith(":") and is_item(line.text))
        if is_item(line.text) and is_item(below.text):
            return False
        following = self.lines[place + 1 : place + 4]
        # The first of several short lines opens a list, unless prose comes right after it.
        if all(_could_be_title(other.text) for other in following):
            return not above or (line.gap > 0 and not after_heading)
        if (line.gap or not above) and line.text.istitle() and not is_item(line.text):
            return True
        return stops_short(line, below, max(len(other.text) for other in following))

    def _runs_on(self, place: int) -> bool:
        """A full line after a full, unfinished one is the same sentence, gap or no gap."""
        pair = (place - 1, place)
        full = all(len(self.lines[n].text) > max(20, self.widths[n] * 0.75) for n in pair)
        return full and self.lines[place - 1].text[-1].islower()

    def _heading(self, start: int, end: int) -> Heading:
        first, below = self.lines[start], self._line(end)
        text = " ".join(join_lines([line.text for line in self.lines[start:end]]).split())
        rank = first.style.size * 10 + first.style.bold * 2 + _in_capitals(text)
        if numbering := _NUMBERING.match(text):
            rank -= numbering[0].strip(". )").count(".") / 10
        lean = 0
        if below and not first.opens_column and not below.opens_column:
            difference = first.gap - below.gap
            lean = (difference > 0.3) - (difference < -0.3)
        return Heading(text.rstrip(": "), rank, first.page, lean, certain=text.endswith(":"))

    def _line(self, place: int) -> Line | None:
        return self.lines[place] if 0 <= place < len(self.lines) else None
