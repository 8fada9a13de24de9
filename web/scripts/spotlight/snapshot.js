// A band of a board with the lights on, as a picture that a postcard can hold.

import { paint } from "./painter.js";
import { art } from "./pictures.js";
import { canvasOf, release } from "./stamps.js";

const SCALE = 3;

/** `top` and `height` are in board units. It gives a data URL, or nothing if the board could not be painted. */
export async function snapshot(drawing, top, height) {
  const [lit, band] = [canvasOf(1, 1), canvasOf(1, height * SCALE)];
  try {
    await paint(await art(), drawing, { lit }, { scale: SCALE });
    band.width = lit.width;
    band.getContext("2d").drawImage(lit, 0, -top * SCALE);
    return band.toDataURL("image/jpeg", 0.85);
  } catch (error) {
    console.warn(error);
    return "";
  } finally {
    release(lit, band);
  }
}
