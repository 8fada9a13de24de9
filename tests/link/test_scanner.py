from hashlib import sha256

import pytest
from segno.encoder import encode

from bivouac_engine import DealCode
from bivouac_web.kit.actions import Tap
from bivouac_web.link.handshake import Handshake
from tests.fake_phone import FakePhone

CODE = DealCode.new("galerapagos", {}, 7)


def scanning(action, arg):
    phone = FakePhone()
    assert 'href="#/scan"' in phone.html and "link/camera" not in phone.scripts
    phone.visit("/scan")
    phone.settle()
    assert "link/camera" in phone.scripts
    phone.run(phone.app.act(action, Tap(arg)))
    return phone


@pytest.mark.parametrize("text", [f"https://elsewhere.example/games/#/code/{CODE}", str(CODE)])
def test_a_code_is_opened_here_whichever_site_made_it(text):
    assert scanning("scanned", text).route == f"/code/{CODE}"


@pytest.mark.parametrize(
    "text", ["https://example.com/menu", "javascript:alert(1)", "WIFI:S:camp;;", "#/settings"]
)
def test_a_foreign_code_is_not_followed(text):
    phone = scanning("scanned", text)
    assert phone.route == "/scan" and "isn’t a Bivouac code" in phone.text


@pytest.mark.parametrize("trouble", ["refused", "missing"])
def test_with_no_camera_the_code_is_typed(trouble):
    phone = scanning("camera", trouble)
    assert "camera-trouble" in phone.html and "qr-camera" not in phone.html
    phone.tap("code", code=str(CODE))
    assert phone.route == f"/code/{CODE}"


def description(user, password, *hosts):
    lines = [f"a=candidate:{n} 1 udp 21 {host} 5432{n} typ host" for n, host in enumerate(hosts)]
    fingerprint = sha256(user.encode()).digest().hex(":").upper()
    secrets = [f"a=ice-ufrag:{user}", f"a=ice-pwd:{password}", f"a=fingerprint:sha-256 {fingerprint}"]
    return "\r\n".join([*lines, *secrets])


CHROME, FIREFOX = ("k+/Z", "Qm9x7Lw2/aT0pYc4Ve8+HsKd"), ("9f3c71ae", "5b1e0c7d94a2f6380e7b5d19c4a8f263")
WIFI, SIX = "192.168.143.217", [f"2001:db8:85a3:71c{n}:9e4f:8a2e:3b7{n}:7334" for n in range(3)]
NAME = "0b5c7e1a-93d4-4f6b-a2c8-71e0d9f35b46.local"


@pytest.mark.parametrize("secrets", [CHROME, FIREFOX, ("abcde", "p" * 22)])
def test_a_pairing_code_gives_back_its_credentials_and_the_best_addresses_of_each_kind(secrets):
    sent = Handshake.of(description(*secrets, *SIX, NAME, WIFI), str(CODE))
    assert (sent.user, sent.password) == secrets and Handshake.read(str(sent)) == sent
    assert sent.addresses == (f"{WIFI}@54324", f"{NAME}@54323", f"{SIX[0]}@54320", f"{SIX[1]}@54321")


@pytest.mark.parametrize(
    ("hosts", "largest"), [([WIFI], 8), ([WIFI, SIX[0]], 8), ([WIFI, "10.0.0.9", *SIX], 9)]
)
def test_a_phones_offer_is_a_small_qr_code(hosts, largest):
    link = (
        f"https://someone.example.org/bivouac/#/join/{Handshake.of(description(*CHROME, *hosts), str(CODE))}"
    )
    assert encode(link, error="l", mask=0, micro=False).version <= largest
