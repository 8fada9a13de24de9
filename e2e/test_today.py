from datetime import UTC, datetime

from playwright.sync_api import expect

from e2e.audit import audit
from tests.fake_phone import FakePhone
from tests.link.test_by_message import begun
from tests.shell.games import GAME, bring, on_day, play
from tests.shell.test_today import played, seen, take_on

LINKS = """() => [...document.querySelectorAll("#app a")].map((link) => {
  const { x, y, width, height } = link.getBoundingClientRect();
  return [link.hash, link.dataset.state ?? null, link.textContent, x, y, width, height];
})"""
BEFORE_PYTHON = f"""addEventListener("DOMContentLoaded", async () => {{
  await document.fonts.load("1em Nunito");
  if (!("ready" in document.documentElement.dataset)) window.early = ({LINKS})();
}})"""


def test_a_regulars_home_is_whole_before_python_and_leads_to_today(phone):
    regular = on_day(bring(FakePhone(), *map(played, (22, 23, 24))), "2026-12-25")
    take_on(regular, "spotlight")
    seen(regular, f"/{GAME}/daily").tap("start")
    play(regular)
    begun(phone=regular)
    player = phone("fr", route=None, timezone_id="UTC")
    player.context.clock.set_system_time(datetime(2026, 12, 25, 12, tzinfo=UTC))
    player.context.add_init_script(BEFORE_PYTHON)
    player.open("/about").store(regular.store.texts)
    player.go("/")
    page = player.page
    expect(page.locator("#today-run")).to_contain_text("4 jours de suite")
    player.reload()
    expect(page.locator(".elsewhere a")).to_contain_text("Inès")
    assert page.evaluate("window.early") == page.evaluate(LINKS)
    audit(player, "home-regular")
    player.tap("#today-run")
    audit(player, "today")
    player.tap("#day-2026-12-23")
    player.tap("#share-day")
    expect(page.locator(".share-text")).to_contain_text("23 décembre")
