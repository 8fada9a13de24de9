"""What an iPhone or an iPad does differently, in a browser that says it is one."""

import re

import pytest
from playwright.sync_api import expect

from e2e.audit import audit

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.3 Mobile/15E148 Safari/604.1"
)
# An iPad passes for a Mac, but for its touch screen.
IPAD = """for (const [name, value] of [["platform", "MacIntel"], ["maxTouchPoints", 5]]) {
  Object.defineProperty(navigator, name, { value });
}"""
# It keeps the start of every module, which holds its types, and all of a small one.
WATCH_MODULES = """window.modules = [];
const keep = (bytes) => bytes.byteLength && modules.push([...new Uint8Array(bytes).slice(0, 50000)]);
const watch = (name, note) => {
  WebAssembly[name] = new Proxy(WebAssembly[name], {
    apply: (real, self, given) => (note(given[0]), real.apply(self, given)),
    construct: (real, given) => (note(given[0]), new real(...given)),
  });
};
for (const name of ["Module", "compile", "instantiate", "validate"]) watch(name, keep);
for (const name of ["compileStreaming", "instantiateStreaming"]) {
  watch(name, async (response) => keep(await (await response).clone().arrayBuffer()));
}"""
TYPES, CODE, FUNCTION = 1, 10, 0x60


def number(data, at):
    value = shift = 0
    while data[at] & 0x80:
        value, shift, at = value | (data[at] & 0x7F) << shift, shift + 7, at + 1
    return value | data[at] << shift, at + 1


def sections(module):
    at = 8
    while at < len(module):
        size, start = number(module, at + 1)
        if start + size <= len(module):
            yield module[at], module[start : start + size]
        at = start + size


def collects_garbage(module):
    """Whether it has a type that is not a function's, or an instruction with the collector's prefix."""
    found = dict(sections(module))
    types = found.get(TYPES, b"\0")
    count, at = number(types, 0)
    for _ in range(count):
        if types[at] != FUNCTION:
            return True
        at += 1
        for _ in ("parameters", "results"):
            length, at = number(types, at)
            at += length
    return bool(re.search(rb"\xfb[\x00-\x1e]", found.get(CODE, b"")))


@pytest.mark.parametrize(
    ("options", "script", "collecting"),
    [({"user_agent": IPHONE}, "", 0), ({}, IPAD, 0), ({}, "", 2)],
    ids=["iPhone", "iPad", "any other"],
)
def test_no_module_that_collects_garbage_is_compiled_on_an_iphone_or_ipad(phone, options, script, collecting):
    """Such modules crash some releases of iOS 18. Pyodide 314.0.8 compiles them there too."""
    player = phone(route=None, **options)
    player.context.add_init_script(f"{WATCH_MODULES};{script}")
    modules = [bytes(module) for module in player.open().page.evaluate("modules")]
    assert max(map(len, modules)) == 50_000
    assert sum(map(collects_garbage, modules)) == collecting


def test_safari_says_once_that_saves_can_expire_and_offers_no_vibration(phone):
    player = phone(user_agent=IPHONE, route=None)
    player.context.add_init_script("delete Navigator.prototype.vibrate")
    page = player.open().page
    expect(page.locator("#expiry")).to_contain_text("Safari may erase")
    audit(player, "home-in-safari")
    player.tap("#install")
    expect(page.locator("#sheet")).to_contain_text("In Safari, tap the Share button")
    audit(player, "install-steps")
    player.tap("#sheet .tool")
    player.tap("#expiry button")
    expect(player.reload().page.locator("#expiry")).to_have_count(0)
    player.go("/settings")
    expect(page.locator("[role=switch]")).to_have_count(1)
