"""The service's pages, and the addresses that a page names. Only the standard library."""

from html.parser import HTMLParser

PAGES = (
    "/",
    "/?q=ladunek+po+zasieciowaniu",
    "/?q=ile+kosztuje+pizza",
    "/rules",
    "/rules/hex.partyzanci.wycofanie",
    "/rules/boss.5-6.remis",
    "/tiles",
    "/tiles?q=wojownik",
    "/board",
    "/score",
    "/docs",
)


class _Addresses(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found = set()

    def handle_starttag(self, tag, attrs):
        for name, value in attrs:
            is_data = name.startswith("data-") and (value or "").startswith("/")
            if value and (is_data or name in ("href", "src", "action")) and value[0] not in "#?":
                self.found.add(value)


def addresses_in(html):
    parser = _Addresses()
    parser.feed(html)
    return parser.found


def static_files_in(html):
    return {address for address in addresses_in(html) if "/static/" in address}
