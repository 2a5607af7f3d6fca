import codecs
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rozjemca_engine.validation import InputError
from rozjemca_service.json_input import (
    MOST_BYTES,
    MOST_DEPTH,
    TooLargeError,
    UnreadableError,
    read_json,
)

TEXT = '{\n  "name": "Żółć i gęś"\n}\n'


@pytest.mark.parametrize(
    "raw",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        codecs.BOM_UTF8 + TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode(),
        codecs.BOM_UTF16_LE + TEXT.replace("\n", "\r\n").encode("utf-16-le"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-32"),
        TEXT.encode("cp1250"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(raw):
    assert read_json(raw) == {"name": "Żółć i gęś"}


@given(st.text(), st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32-be"]))
def test_no_name_changes_the_encoding(name, encoding):
    data = {name: name}
    assert read_json(json.dumps(data, ensure_ascii=False).encode(encoding)) == data


@pytest.mark.parametrize(
    ("text", "pointer", "words"),
    [
        ('{"units": [{"at": "c1", "at": "c2"}]}', "/units/0/at", "więcej niż raz"),
        ('{"a": [1, NaN]}', "/a/1", "nie jest liczba"),
        ('{"a": -Infinity}', "/a", "za duża"),
        ('{"a": 1e999}', "/a", "za duża"),
        ('{"a": 1e300}', "/a", "za duża"),
        pytest.param('{"a": ' + "9" * 100_000 + "}", "/a", "za duża", id="long number"),
        ('{"a/b": "\\ud800"}', "/a~1b", "Unicode"),
        ('{"\\udc00": 1}', "/?", "Unicode"),
        pytest.param("[" * 33 + "]" * 33, "/0" * MOST_DEPTH, "zbyt głęboko", id="33 deep"),
        pytest.param("[" * 100_000 + "]" * 100_000, "", "zbyt głęboko", id="past the stack"),
    ],
)
def test_a_value_that_no_route_can_use_is_refused_at_its_path(text, pointer, words):
    with pytest.raises(InputError) as refusal:
        read_json(text.encode())
    [fault] = refusal.value.errors
    assert fault.pointer == pointer
    assert words in fault.detail


@pytest.mark.parametrize(
    ("raw", "words"),
    [
        (b" \r\n", "Brak danych"),
        (b'{\n"a": 1,\n}', "zbędny przecinek"),
        (b'{"a": 1\n "b": 2}', r"\(wiersz 2, kolumna 2\): brakuje przecinka"),
        (b"{'a': 1}", "podwójnego cudzysłowu"),
        ("{„a”: 1}".encode(), "zamiast znaku „"),
        ('{\xa0"a": 1}'.encode(), "twardej spacji"),
        (b'{// x\n"a": 1}', "komentarzy"),
        (b'{"a": [1', "urywają się"),
        (b"```json\n{}\n```", "usuń znaki ```"),
        ('{"players":[{"name":"A”},{"name":"B"}]}'.encode(), r"kolumna 23\): zamiast znaku ”"),
        ('{"name”: "A"}'.encode(), r"kolumna 7\): zamiast znaku ”"),
        ('{\n"name": "A”\n}'.encode(), r"wiersz 2, kolumna 11\): zamiast znaku ”"),
        ('{"name": "„A”, król" "xp": 1}'.encode(), "brakuje przecinka"),
        (b'{"name": "A,\n"xp": 1}', "brakuje zamykającego cudzysłowu"),
        (b'{"name": "C:\\gry"}', "po ukośniku"),
        (b'{"name" "A"}', "dwukropka"),
        (b'{name: "A"}', "klucza w podwójnym cudzysłowie"),
        (b'{"final": True}', "oczekiwano wartości"),
        (b"{}{}", "coś jeszcze"),
        (TEXT.encode("utf-16")[:-1], "UTF-16"),
        (b"\x81\x83\x88", "nie są tekstem"),
    ],
)
def test_what_is_not_json_gets_its_cause(raw, words):
    with pytest.raises(UnreadableError, match=words):
        read_json(raw)


def test_the_limits_are_inclusive():
    assert read_json(b"{}".ljust(MOST_BYTES)) == {}
    assert read_json(b"[" * MOST_DEPTH + b"]" * MOST_DEPTH)
    assert read_json(b"-" + b"9" * 15) == 1 - 10**15
    with pytest.raises(TooLargeError):
        read_json(b"{}".ljust(MOST_BYTES + 1))


def test_a_surrogate_pair_is_a_sign():
    assert read_json(b'"\\ud83c\\udfb2"') == "🎲"


@given(st.binary() | st.text('{}[]":,\\ud8019eE-.Na ').map(str.encode))
def test_any_bytes_give_plain_json_or_a_refusal_that_can_be_sent(raw):
    try:
        shown = read_json(raw)
    except (UnreadableError, InputError) as refusal:
        shown = str(refusal)
    assert json.loads(json.dumps(shown, allow_nan=False, ensure_ascii=False).encode()) == shown
