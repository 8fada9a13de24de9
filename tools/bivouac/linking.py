"""Linking two phones in Playwright's hands, on loopback alone."""

from .player import Player

FLAGS = ("--allow-loopback-in-peer-connection", "--use-fake-device-for-media-stream")
LOOPBACK_ONLY = r"""{
  const { get } = Object.getOwnPropertyDescriptor(RTCPeerConnection.prototype, "localDescription");
  const elsewhere = /^a=candidate:(?!.* 127\.0\.0\.1 ).*\r\n/gm;
  Object.defineProperty(RTCPeerConnection.prototype, "localDescription", {
    get() {
      const found = get.call(this);
      return found && { type: found.type, sdp: found.sdp.replace(elsewhere, "") };
    },
  });
}"""
"""Each phone then tells the other of no address but this machine's own."""


def on_loopback(player: Player) -> Player:
    """Chromium offers its loopback address only to a page that may use the camera."""
    player.context.grant_permissions(["camera"])
    player.context.add_init_script(LOOPBACK_ONLY)
    player.page.evaluate(LOOPBACK_ONLY)
    return player


def handshake_on(player: Player) -> str:
    return str(player.page.locator("#handshake").get_attribute("data-link"))


def pair(table: Player, guest: Player, game: str, seat: str) -> None:
    """By pasting each code, as phones with no camera would."""
    table.go(f"/{game}/link")
    table.page.locator("#handshake").wait_for()
    table.tap(f"#link-{seat}")
    guest.go(handshake_on(table).partition("#")[2])
    table.tap("summary")
    table.page.fill("[name=text]", handshake_on(guest))
    table.press("Enter")
    guest.page.wait_for_url(f"**/{game}/seat")
    table.go(f"/{game}/play")
