import pytest

from bivouac_engine import DealCode
from bivouac_web.kit.actions import Tap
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
