"""Small PDFs with Polish text, for the import's benchmark and tests."""

import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

_SIGNS = "ąćęłńóśźżĄĆĘŁŃÓŚŹŻ–•„”"
_GLYPHS = (
    "/aogonek /cacute /eogonek /lslash /nacute /oacute /sacute /zacute /zdotaccent "
    "/Aogonek /Cacute /Eogonek /Lslash /Nacute /Oacute /Sacute /Zacute /Zdotaccent "
    "/endash /bullet /quotedblbase /quotedblright"
)
_CODES = {ord(sign): 128 + place for place, sign in enumerate(_SIGNS)}
_WIDTH, _HEIGHT = 595, 842


class Text(NamedTuple):
    x: float
    y: float
    """From the top of an A4 page."""
    text: str
    size: float = 8
    bold: bool = False


def write_pdf(
    pages: Sequence[Iterable[Text]], *, sideways: bool = False, locked: bool = False
) -> bytes:
    """`sideways` turns the text on its page; `locked` asks for a password that nobody has."""
    kids = " ".join(f"{5 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>".encode(),
        _font("Courier"),
        _font("Courier-Bold"),
    ]
    for page in pages:
        turn = b"0 1 -1 0 842 0 cm\n" if sideways else b""
        content = zlib.compress(turn + b"".join(map(_shown, page)))
        box = f"{_HEIGHT} {_WIDTH}" if sideways else f"{_WIDTH} {_HEIGHT}"
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {box}] /Contents {len(objects) + 2} 0 R "
            "/Resources << /Font << /F0 3 0 R /F1 4 0 R >> >> >>".encode(),
            b"<< /Length %d /Filter /FlateDecode >>\nstream\n%s\nendstream"
            % (len(content), content),
        ]
    lock = (
        f"/ID [<01> <01>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'ab' * 32}> "
        f"/U <{'cd' * 32}> >>"
    )
    return _file(objects, lock if locked else "")


def _font(name: str) -> bytes:
    return (
        f"<< /Type /Font /Subtype /Type1 /BaseFont /{name} /FirstChar 32 /LastChar 255 "
        f"/Widths [{'600 ' * 224}] /Encoding << /BaseEncoding /WinAnsiEncoding "
        f"/Differences [128 {_GLYPHS}] >> >>"
    ).encode()


def _shown(text: Text) -> bytes:
    signs = text.text.translate(_CODES).encode("latin-1").hex()
    place = f"{text.x:.2f} {_HEIGHT - text.y:.2f}"
    return f"BT /F{int(text.bold)} {text.size} Tf {place} Td <{signs}> Tj ET\n".encode()


def _file(objects: list[bytes], trailer: str) -> bytes:
    data = bytearray(b"%PDF-1.4\n")
    table = f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(data):010} 00000 n \n"
        data += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    table += f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R {trailer} >>\n"
    return bytes(data) + f"{table}startxref\n{len(data)}\n%%EOF\n".encode()
