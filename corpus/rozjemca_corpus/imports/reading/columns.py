"""Reading order: pieces of text placed on a page, sorted into columns."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from rozjemca_corpus.imports.reading.line import Style

GUTTER = 0.8
"""The narrowest space between columns, in heights of the type."""

_DEEPEST = 12
_FEWEST_ROWS = 2
_TRIED_GUTTERS = 12


@dataclass(slots=True)
class Piece:
    """Words that stand together on one baseline. `y` grows down the page."""

    text: str
    left: float
    right: float
    y: float
    height: float
    style: Style
    order: int
    """Its place in the file."""


Row = list[Piece]


@dataclass(frozen=True, slots=True)
class _Cut:
    """A run of rows, and its pieces on either side of a gutter."""

    start: int
    end: int
    left: list[Piece]
    right: list[Piece]

    @property
    def weight(self) -> int:
        return len(self.left) + len(self.right)


def rows_of(pieces: list[Piece]) -> list[Row]:
    """Pieces by baseline, from the top, each row from the left."""
    rows: list[Row] = []
    for piece in sorted(pieces, key=lambda piece: piece.y):
        if rows and piece.y - rows[-1][0].y < min(piece.height, rows[-1][0].height) * 0.5:
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return [sorted(row, key=lambda piece: piece.left) for row in rows]


def columns_of(rows: list[Row], depth: int = 0) -> list[list[Row]]:
    """The page's columns in reading order, each as its rows."""
    cuts = [_cuts_at(rows, x) for x in _likely_gutters(rows)] if depth < _DEEPEST else []
    best = max(cuts, key=lambda cuts: sum(cut.weight for cut in cuts), default=None)
    if not best:
        return [rows] if rows else []
    parts = []
    done = 0
    for cut in best:
        parts += [rows[done : cut.start], rows_of(cut.left), rows_of(cut.right)]
        done = cut.end
    return [column for part in (*parts, rows[done:]) for column in columns_of(part, depth + 1)]


def _likely_gutters(rows: list[Row]) -> list[float]:
    """Just left of where many pieces begin, and amid the spaces within rows."""
    pieces = [piece for row in rows for piece in row]
    if len(rows) < _FEWEST_ROWS:
        return []
    step = median(piece.height for piece in pieces) * GUTTER / 4
    first_end = min(piece.right for piece in pieces)
    places = Counter(round(piece.left / step) - 2 for piece in pieces if piece.left > first_end)
    places.update(
        round((one.right + other.left) / 8 / step) * 4
        for row in rows
        for one, other in pairwise(row)
    )
    return [place * step for place, _ in places.most_common(_TRIED_GUTTERS)]


def _cuts_at(rows: list[Row], x: float) -> list[_Cut]:
    """The runs of rows that a gutter at `x` parts. Text across the columns ends a run."""
    crossing = [n for n, row in enumerate(rows) if any(p.left <= x <= p.right for p in row)]
    cuts = []
    for above, below in pairwise([-1, *crossing, len(rows)]):
        if below - above <= _FEWEST_ROWS:
            continue
        start, end = _without_captions(rows, above + 1, below)
        pieces = [piece for row in rows[start:end] for piece in row]
        left = [piece for piece in pieces if piece.left < x]
        right = [piece for piece in pieces if piece.left >= x]
        if left and right and _are_columns(left, right):
            cuts.append(_Cut(start, end, left, right))
    return cuts


def _without_captions(rows: list[Row], start: int, end: int) -> tuple[int, int]:
    """A title above the columns, or the heading of what follows them, may cross no gutter."""
    title, first, last = rows[start][0], rows[start + 1][0], rows[end - 1][0]
    if len(rows[start]) == 1 and first.y - title.y > title.height:
        others = [piece for row in rows[start + 1 : end] for piece in row]
        aligned = any(abs(piece.left - title.left) < 1 for piece in others)
        start += not aligned and title.height > median(piece.height for piece in others) * 1.12
    if end < len(rows) and len(rows[end - 1]) == 1:
        end -= last.y - rows[end - 2][0].y > max(last.height * 1.5, rows[end][0].y - last.y)
    return start, end


def _are_columns(left: list[Piece], right: list[Piece]) -> bool:
    """Tell columns from a table, from hanging bullets and from a line's wide spaces."""
    if min(max(len(piece.text) for piece in side) for side in (left, right)) < 8:
        return False
    gutter = min(piece.left for piece in right) - max(piece.right for piece in left)
    if gutter < GUTTER * min(piece.height for piece in left):
        return False
    # One above the other, as a centred heading and its short text, is one column.
    if left[-1].y < right[0].y or right[-1].y < left[0].y:
        return False
    in_file = sorted([(p.order, "left") for p in left] + [(p.order, "right") for p in right])
    crossings = sum(one[1] != other[1] for one, other in pairwise(in_file))
    shorter = min(len(rows_of(left)), len(rows_of(right)))
    if crossings < shorter * 0.6 or (crossings == 1 and left[-1].y > right[0].y):
        return True
    # The file goes across the gutter line by line, as it would in a table.
    return _is_prose(left) and _is_prose(right)


def _is_prose(pieces: list[Piece]) -> bool:
    """Running text has lines of several words, and many that go on in mid-sentence."""
    run_on = sum(piece.text[0].islower() for piece in pieces)
    longer = sorted(len(piece.text.split()) for piece in pieces)[len(pieces) // 2 :]
    return len(pieces) >= 3 and median(longer) >= 3 and run_on >= len(pieces) * 0.15
