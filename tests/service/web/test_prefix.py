import pytest

from rozjemca_service.app import create_app
from rozjemca_service.web.prefix import clean_prefix
from tests.site import PAGES, addresses_in, static_files_in


@pytest.fixture(scope="module")
def prefixed():
    return create_app("/gry/rozjemca").test_client()


@pytest.mark.parametrize("path", [*PAGES, "/nie-ma"])
def test_every_address_on_a_page_is_under_the_prefix(prefixed, path):
    html = prefixed.get(f"/gry/rozjemca{path}").text
    assert [each for each in addresses_in(html) if not each.startswith("/gry/rozjemca/")] == []
    assert {prefixed.get(each).status_code for each in static_files_in(html)} == {200}


def test_the_proxy_may_strip_the_prefix_or_keep_it(prefixed):
    assert prefixed.get("/rules").text == prefixed.get("/gry/rozjemca/rules").text
    assert prefixed.get("/gry/rozjemca").status_code == 200
    assert prefixed.get("/gry/rozjemcarules").status_code == 404


def test_the_api_knows_its_prefix(prefixed):
    assert prefixed.get("/gry/rozjemca/openapi.json").json["servers"] == [{"url": "/gry/rozjemca"}]
    assert prefixed.get("/gry/rozjemca/api/x").content_type == "application/problem+json"


@pytest.mark.parametrize(("text", "prefix"), [("", ""), ("/", ""), ("a/b.c/", "/a/b.c")])
def test_slashes_round_a_prefix_do_not_matter(text, prefix):
    assert clean_prefix(text) == prefix


@pytest.mark.parametrize("text", ["/a b", "/żeton", "/a//b", "/..", "http://localhost/a"])
def test_a_prefix_is_a_plain_path(text):
    with pytest.raises(ValueError, match="Przedrostek"):
        clean_prefix(text)
