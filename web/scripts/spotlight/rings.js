// The numbered ring round a hunt's find. It is painted into the picture, so that a lamp magnifies it with its thing.
import { WIDTH } from "./lens.js";
import { spring } from "./movements.js";

const INK = "#231a45";
const BADGE = 9;

/** `body` is the thing's own sprite. Nothing is painted further than `reach` from the middle. */
export function ringOf({ frame: [x, y, width, height] }) {
  const radius = 0.62 * Math.max(width, height) + 3;
  return { x, y, radius, reach: 1.1 * (radius + BADGE + 2) };
}

/** `grown` runs from 0 to 1. */
export function paintRing(context, { x, y, radius }, count, grown) {
  const disc = (u, v, size) => {
    context.beginPath();
    context.arc(u, v, size, 0, 2 * Math.PI);
  };
  const stroke = (strokeStyle, lineWidth) => Object.assign(context, { strokeStyle, lineWidth }).stroke();
  // The number hangs toward the middle of the board, so that no edge cuts it.
  const [u, v] = [(x < WIDTH / 2 ? 0.75 : -0.75) * radius, (y < 2 * radius ? 0.75 : -0.75) * radius];
  context.save();
  context.translate(x, y);
  context.scale(spring(grown), spring(grown));
  disc(0, 0, radius);
  stroke(INK, 6);
  stroke("#fff", 3.5);
  disc(u, v, BADGE);
  stroke(INK, 3);
  Object.assign(context, { fillStyle: "#ffcf4d" }).fill();
  Object.assign(context, { fillStyle: INK, font: "900 14px Nunito, sans-serif", textAlign: "center" });
  context.fillText(count, u, v + 5);
  context.restore();
}
