"""What real phones do, played by stand-ins that behave as their browsers' sources say."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from bivouac_web.link.handshake import Handshake
from bivouac_web.screens.sharing import qr_code
from tests.link.test_scanner import CHROME, SIX, WIFI, description

# As WebKit's WakeLock.cpp: refused until one has been asked for during a tap.
WAKE_LOCK = """{
  let tapping = false, allowed = false;
  window.locks = 0;
  addEventListener("click", () => { tapping = true; setTimeout(() => (tapping = false)); }, true);
  const request = async () => {
    if (!(allowed ||= tapping)) throw new DOMException("", "NotAllowedError");
    locks++;
    return { release() { this.released ||= (locks--, this.onrelease?.(), true); } };
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}"""
# As WebKit's SpeechSynthesis.cpp: words are dropped until some have been started during a tap.
SPEECH = """(voices) => {
  let tapping = false, allowed = false;
  window.spoken = [];
  addEventListener("click", () => { tapping = true; setTimeout(() => (tapping = false)); }, true);
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const speak = (words) => {
    if (!(allowed ||= tapping)) return;
    words.onstart();
    if (words.text) spoken.push([words.text, words.lang, words.voice?.name ?? null]);
  };
  Object.defineProperty(window, "speechSynthesis", { value: { getVoices: () => voices, speak } });
}"""
# A context that stays interrupted, as during a call, until the test ends that.
INTERRUPTED_AUDIO = """{
  const Real = AudioContext, waiting = [];
  window.started = 0;
  window.hangUp = () => { window.free = true; waiting.forEach((resume) => resume()); };
  window.AudioContext = class extends Real {
    get state() { return window.free ? "running" : "interrupted"; }
    resume() { return new Promise((resolve) => waiting.push(resolve)); }
  };
  OscillatorNode.prototype.start = () => started++;
  OscillatorNode.prototype.stop = () => null;
}"""
LINK_IN_ITS_PLACE = """() => {
  const sheet = document.getElementById("sheet");
  sheet.insertAdjacentHTML("beforeend", "<a href='#/settings' data-replace></a>");
  sheet.lastChild.click();
}"""
# A camera with a 26 mm lens, a little blurred and noisy, that gives as many pixels as it is asked for.
CAMERA = """([svg, codeWidth, distance]) => {
  const code = new DOMParser().parseFromString(svg, "text/html").querySelector("svg");
  const { x, width: modules } = code.viewBox.baseVal;
  navigator.mediaDevices.getUserMedia = async ({ video: { width } }) => {
    const size = { width: width * 9 / 16, height: width };
    const pen = Object.assign(document.createElement("canvas"), size).getContext("2d");
    const scale = width * (codeWidth / distance) * (26 / 36) / modules;
    pen.fillStyle = "#bbb";
    pen.fillRect(0, 0, size.width, size.height);
    pen.translate(size.width * 0.4, size.height * 0.42);
    pen.rotate(0.1);
    pen.scale(scale, scale);
    pen.translate(-x, -x);
    Object.assign(pen, { strokeStyle: "#333", filter: "blur(0.9px)" });
    pen.stroke(new Path2D(code.firstChild.getAttribute("d")));
    const frame = pen.getImageData(0, 0, size.width, size.height);
    frame.data.forEach((level, at) => at % 4 < 3 && (frame.data[at] = level + (at * 2654435761 >>> 28) - 8));
    setInterval(() => pen.putImageData(frame, 0, 0), 100);
    return pen.canvas.captureStream();
  };
  addEventListener("act", ({ detail }) => (window[detail.action] = detail.arg));
}"""
BEEP = json.dumps([["sine", [440], 0.1, 0.1, 0, [], 1, 0, 0]])


@pytest.fixture
def script(phone, site):
    """One of our scripts as `ours`, on a bare page, after a stand-in."""

    def load(name, stand_in, *given, language="en"):
        player = phone(language, route=None)
        page, found = player.page, next(site.glob(f"static/*/{name}.js")).relative_to(site)
        page.route("**/bare", lambda route: route.fulfill(content_type="text/html", body="<html lang=fr>…"))
        page.clock.install()
        page.goto(f"{player.url}bare")
        page.evaluate(stand_in, *given)
        page.evaluate("async (path) => void (window.ours = await import(path))", f"./{found}")
        return page

    return load


def test_a_refused_wake_lock_is_asked_for_again_at_a_tap_and_let_go_after_ten_quiet_minutes(script):
    page = script("rest", WAKE_LOCK)

    def locks_after(minutes):
        page.clock.fast_forward(minutes * 60_000)
        return page.evaluate("locks")

    page.evaluate("ours.keepAwake(true)")
    assert locks_after(0) == 0
    page.touchscreen.tap(99, 99)
    assert locks_after(9) == 1
    page.evaluate("dispatchEvent(new Event('bivouac:saved'))")
    assert (locks_after(9), locks_after(2)) == (1, 0)
    page.touchscreen.tap(99, 99)
    assert locks_after(0) == 1
    page.evaluate("ours.keepAwake(false)")
    assert locks_after(0) == 0


def test_a_guest_who_tapped_only_before_the_game_began_keeps_their_screen_on(script):
    page = script("rest", WAKE_LOCK)
    page.touchscreen.tap(99, 99)
    page.clock.fast_forward(5000)
    assert page.evaluate("locks") == 0
    page.evaluate("ours.keepAwake(true)")
    assert page.evaluate("locks") == 1


def test_looping_animations_rest_until_the_next_touch_and_others_run_on(script):
    page = script("rest", "null")
    page.evaluate(
        """for (const iterations of [Infinity, 1]) {
          document.body.animate({ opacity: [0, 1] }, { duration: 1e6, iterations });
        }
        ours.stir();"""
    )
    states = "document.getAnimations().map(({ playState }) => playState)"
    page.clock.fast_forward(15_000)
    assert page.evaluate(states) == ["paused", "running"]
    page.touchscreen.tap(99, 99)
    assert page.evaluate(states) == ["running", "running"]


@pytest.mark.parametrize(
    ("defaults", "manner"),
    [(("Grandma", "Thomas", "Amélie"), ["fr-CA", None]), (("Thomas",), ["fr-CA", "Amélie"])],
    ids=["iPhone", "Android"],
)
def test_names_are_spoken_in_the_phones_accent_even_if_the_first_touch_was_a_drag(script, defaults, manner):
    accents = {"Grandma": "fr-FR", "Thomas": "fr-FR", "Amélie": "fr-CA"}
    voices = [
        {"name": name, "lang": tag, "localService": True, "default": name in defaults}
        for name, tag in accents.items()
    ]
    page = script("sound/speaker", SPEECH, voices, language="fr-CA")
    page.evaluate("(sound) => ours.surround(sound, 16)", BEEP)
    page.evaluate("for (const type of ['pointerup', 'touchend']) dispatchEvent(new Event(type))")
    page.touchscreen.tap(99, 99)
    page.evaluate("ours.speak('hibou', 'fr')")
    page.clock.fast_forward(1000)
    assert page.evaluate("spoken") == [["hibou", *manner]]


def test_cues_that_could_not_sound_do_not_all_sound_later(script):
    page = script("sound/speaker", INTERRUPTED_AUDIO)
    page.touchscreen.tap(99, 99)
    for _ in range(5):
        page.clock.fast_forward(2000)
        page.evaluate("(sound) => ours.play(sound)", BEEP)
    page.evaluate("hangUp()")
    assert page.evaluate("started") == 1


@pytest.mark.parametrize(("pixels", "centimetres"), [(238, 20), (340, 28)])
def test_a_pairing_code_is_read_from_as_far_as_a_phone_needs_to_focus(script, pixels, centimetres):
    """As the smallest phone draws it, and as a common one does. There are 60 pixels to a centimetre."""
    offer = Handshake.of(description(*CHROME, WIFI, *SIX), "G100-01YB-0053")
    link = f"https://someone.example.org/bivouac/#/join/{offer}"
    page = script("link/camera", CAMERA, [qr_code(link, ""), pixels / 60, centimetres])
    page.evaluate("document.body.append(document.createElement('qr-camera'))")
    assert page.wait_for_function("() => window.scanned", timeout=20_000).json_value() == link


def test_back_closes_an_open_sheet_and_is_never_spent_on_one_that_has_gone(phone):
    player = phone(route="/about")
    page = player.page

    def back_leads_to_about():
        page.evaluate("history.back()")
        expect(page.locator("h2").first).to_have_text("Bivouac")
        assert page.url.endswith("#/about")

    player.go("/")
    player.tap("#install")
    page.evaluate("history.back()")
    expect(page.locator("#sheet")).to_have_count(0)
    assert page.url.endswith("#/")
    player.tap("#install")
    player.tap("#sheet .tool")
    back_leads_to_about()

    # A screen that gives way to another, as a set-up does to its game, is not come back to.
    player.go("/")
    player.tap("#install")
    page.evaluate(LINK_IN_ITS_PLACE)
    page.wait_for_url("**/settings")
    player.idle()
    back_leads_to_about()


def test_the_calendar_follows_the_phone_across_a_flight_and_midnight_and_all_can_be_erased(phone):
    player = phone("en-US", route=None)
    page, zone = player.page, player.context.new_cdp_session(player.page)
    zone.send("Emulation.setTimezoneOverride", {"timezoneId": "America/Los_Angeles"})
    page.clock.install(time=datetime(2026, 12, 20, 12, tzinfo=UTC))
    player.open("/today")
    player.python("from bivouac_web.browser.phone import Phone; import json; device = Phone(); '0'")
    facts = "json.dumps([device.date_text('2026-12-20', 'en'), device.utc_offset(), device.first_weekday])"
    assert player.python(facts) == ["December 20, 2026", -480, 6]
    zone.send("Emulation.setTimezoneOverride", {"timezoneId": "Australia/Sydney"})
    assert player.python(facts) == ["December 20, 2026", 660, 6]
    expect(page.locator("#screen")).to_contain_text("December 20")
    page.clock.fast_forward("01:00:10")
    expect(page.locator("#screen")).to_contain_text("December 21")

    player.go("/about")
    player.store({"log/1": "a game"})
    page.evaluate("localStorage.theirs = 'kept'")
    player.python("await device.erase(); '0'")
    assert (player.stored(), page.evaluate("Object.keys(localStorage)")) == ({}, ["theirs"])
