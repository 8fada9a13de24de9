"""What Chromium's fake camera sees: a film of one frame, which it reads again and again."""

_SIDE = 480
_HEADER = f"YUV4MPEG2 W{_SIDE} H{_SIDE} F10:1 Ip A1:1 C420jpeg\nFRAME\n".encode()
_GREYS = """(svg, side) => {
  const pen = new OffscreenCanvas(side, side).getContext("2d");
  const { x, y, width } = svg.viewBox.baseVal;
  pen.fillStyle = "#ccc";
  pen.fillRect(0, 0, side, side);
  // Askew, and at no whole number of pixels to a module, as in a hand.
  pen.translate(side * 0.17, side * 0.07);
  pen.rotate(0.12);
  pen.scale(side * 0.76 / width, side * 0.76 / width);
  pen.translate(-x, -y);
  pen.strokeStyle = "#333";
  pen.stroke(new Path2D(svg.firstChild.getAttribute("d")));
  return [...pen.getImageData(0, 0, side, side).data.filter((_, at) => at % 4 === 0)];
}"""


class Camera:
    def __init__(self, film):
        self.film = film
        film.touch()
        self.look_away()

    def _show(self, greys):
        with self.film.open("r+b") as film:
            film.write(_HEADER + bytes(greys) + b"\x80" * (_SIDE**2 // 2))

    def look_away(self):
        self._show(b"\x40" * _SIDE**2)

    def point_at(self, player):
        self._show(player.page.locator("svg.qr").evaluate(_GREYS, _SIDE))
