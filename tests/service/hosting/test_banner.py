import click
import ifaddr
import pytest
import segno

from rozjemca_service.hosting.banner import banner

LIGHT_HALVES = {"█": (True, True), "▀": (True, False), "▄": (False, True), " ": (False, False)}


@pytest.fixture
def adapters(monkeypatch):
    def pretend(**addresses):
        found = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in addresses.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return pretend


def test_on_loopback_it_says_how_to_let_phones_in():
    assert banner("127.0.0.1", 8000, "").splitlines()[:2] == [
        "Rozjemca działa: http://127.0.0.1:8000/",
        "Aby wpuścić telefony z tej samej sieci, użyj opcji --host 0.0.0.0.",
    ]


def test_on_the_network_it_draws_the_wifi_address_as_a_qr_code(adapters):
    adapters(lo="127.0.0.1", docker0="172.17.0.1", tun0="10.8.0.2", wlan0="192.168.1.20")
    lines = click.unstyle(banner("0.0.0.0", 8000, "/gry")).splitlines()
    address = "http://192.168.1.20:8000/gry/"
    assert lines[1] == f"Telefony w tej samej sieci: {address}"
    assert lines[-3] == "Inny adres tego komputera: http://10.8.0.2:8000/gry/"
    dark = [
        [not LIGHT_HALVES[sign][half] for sign in line] for line in lines[2:-3] for half in (0, 1)
    ]
    code = [list(map(bool, row)) for row in segno.make_qr(address).matrix_iter(border=2)]
    assert dark[: len(code)] == code


def test_with_no_network_it_says_so(adapters):
    adapters(lo="127.0.0.1")
    assert "nie jest w żadnej sieci" in banner("0.0.0.0", 8000, "")
