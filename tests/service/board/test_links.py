import base64
import json
import random
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rozjemca_service.board.links import LONGEST_LINK, LinkError, decode, encode
from rozjemca_service.json_input import MOST_BYTES

V1 = json.loads((Path(__file__).parent / "fixtures/link-v1.json").read_text(encoding="utf-8"))
LINK, SCENARIO = V1["link"], V1["scenario"]

objects = st.dictionaries(
    st.text(),
    st.recursive(
        st.none() | st.booleans() | st.integers(-99, 99) | st.text(),
        lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
        max_leaves=10,
    ),
)


def packed(content):
    return "1." + base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


def test_a_version_1_link_opens():
    assert decode(LINK) == SCENARIO


@given(objects)
def test_a_link_gives_back_what_went_in_and_survives_a_chat(data):
    link = encode(data)
    assert decode(link) == data
    assert link[-1].isalnum()


@pytest.mark.parametrize(
    "copied",
    [f"{LINK}.", f"{LINK}),", f" {LINK}\n", f"{LINK[:40]}\r\n{LINK[40:]}", f"{LINK}%20"],
    ids=["full-stop", "bracket", "spaces", "wrapped", "encoded-space"],
)
def test_a_link_opens_as_people_copy_it(copied):
    assert decode(copied) == SCENARIO


def test_a_link_cut_anywhere_is_called_damaged():
    # The last sign may be padding.
    for length in range(len(LINK) - 2):
        with pytest.raises(LinkError, match="uszkodzony"):
            decode(LINK[:length])


@given(st.integers(0, len(LINK) - 1), st.text(max_size=3), st.integers(0, 3))
def test_a_garbled_link_never_opens_as_another_position(at, inserted, removed):
    try:
        opened = decode(LINK[:at] + inserted + LINK[at + removed :])
    except LinkError:
        return
    assert opened == SCENARIO


@given(st.text() | st.text().map("1.".__add__) | st.binary().map(packed))
def test_any_text_is_an_object_or_a_link_error(text):
    try:
        opened = decode(text)
    except LinkError:
        return
    assert isinstance(opened, dict)


@pytest.mark.parametrize("content", [b"[]", b"{", b"[" * 5000, b'{"a": NaN}', b'{"a":1,"a":2}'])
def test_a_link_that_holds_no_usable_object_is_damaged(content):
    with pytest.raises(LinkError, match="uszkodzony"):
        decode(packed(content))


def test_a_later_version_is_named_as_such():
    with pytest.raises(LinkError, match="nowszej wersji"):
        decode("2" + LINK[1:])


@pytest.mark.parametrize(
    "link",
    ["1." + "A" * LONGEST_LINK, packed(b" " * (MOST_BYTES * 40))],
    ids=["long", "unpacks-too-large"],
)
def test_a_link_past_the_limit_is_refused(link):
    with pytest.raises(LinkError, match="za duża"):
        decode(link)


def test_no_link_is_made_that_could_not_be_opened():
    with pytest.raises(LinkError, match="za duża"):
        encode({"name": random.Random(1).randbytes(LONGEST_LINK).hex()})
