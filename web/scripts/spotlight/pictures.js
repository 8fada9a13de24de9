// The pictures that have been painted, by their keys.

import { HEIGHT, WIDTH } from "./lens.js";
import { Life } from "./life.js";
import { loadArt, paint } from "./painter.js";
import { canvasOf, release } from "./stamps.js";

export const pictures = new Map();
const BLURRED = 1.25;
let era = 0;

export const art = () => loadArt(new URL("art/scenes.json", document.baseURI).href);

/** Fetch the art while Python composes the board. `prepare` reports any failure. */
export function warmUp() {
  art().catch(() => {});
}

/** Sharp on this screen whichever way it is turned, yet small enough to keep five. */
function paintingScale({ living }) {
  const fit = Math.max(screen.width, screen.height) / HEIGHT;
  // A living picture is kept alone, and is as wide as a wide screen.
  const wide = living && innerWidth > innerHeight ? Math.min((innerWidth / WIDTH) * devicePixelRatio, 4) : 0;
  return Math.max(wide, Math.min(Math.max(fit, 1) * devicePixelRatio, 2));
}

/** A browser with no GPU copies a 2D canvas at every frame, but one that holds a bitmap only once. */
async function print(face, painting) {
  const bitmap = await createImageBitmap(painting);
  Object.assign(face, { width: bitmap.width, height: bitmap.height });
  face.getContext("bitmaprenderer").transferFromImageBitmap(bitmap);
}

const boardsOf = (picture) => [...document.querySelectorAll("night-board")].filter((board) => board.picture === picture);

async function paintFaces(picture) {
  const { lit, faces, drawing } = picture;
  const night = canvasOf(1, 1);
  try {
    picture.life?.release();
    const scene = await paint(await art(), drawing, { lit, night }, { scale: paintingScale(picture), keep: true });
    picture.life = scene && new Life(scene, (windows) => boardsOf(picture).forEach((board) => board.relight(windows)));
    if (!scene) await print(faces.lit, lit);
    await print(faces.night, night);
    for (const board of boardsOf(picture)) board.revive();
  } finally {
    release(night);
  }
}

/** False if the board could not be painted. */
export async function prepare(key, drawing) {
  const faces = { lit: canvasOf(1, 1), night: canvasOf(1, 1) };
  for (const [name, face] of Object.entries(faces)) face.part = `picture ${name}`;
  const picture = { lit: canvasOf(1, 1), faces, drawing, living: JSON.parse(drawing).living, spots: [{ x: WIDTH / 2, y: HEIGHT / 2 }] };
  picture.lit.part = "picture lit";
  const asked = era;
  try {
    await paintFaces(picture);
    if (asked === era) {
      pictures.set(key, picture);
      return true;
    }
  } catch (error) {
    console.warn(error);
  }
  letGo(picture);
  return false;
}

/** A picture is opaque all over, so one clear pixel tells. */
function isBlank(canvas) {
  const pen = canvasOf(1, 1).getContext("2d");
  if (canvas.width) pen.drawImage(canvas, canvas.width >> 1, canvas.height >> 1, 1, 1, 0, 0, 1, 1);
  return pen.getImageData(0, 0, 1, 1).data[3] === 0;
}

/** A phone short of memory wipes canvases, above all in the background, and Safari never says so. One that is turned may need a finer one. */
export async function mend(picture) {
  const { lit, faces, life } = picture;
  if (picture.mending || document.hidden) return;
  const blurred = life && lit.width * BLURRED < WIDTH * paintingScale(picture);
  if (!blurred && ![lit, faces.night, ...(life ? [] : [faces.lit])].some(isBlank)) return;
  picture.mending = true;
  await paintFaces(picture).catch(console.warn);
  picture.mending = false;
  if (![...pictures.values()].includes(picture)) letGo(picture);
}

const mendAll = () => pictures.forEach(mend);
document.addEventListener("visibilitychange", mendAll);
addEventListener("pageshow", mendAll);
matchMedia("(orientation: landscape)").addEventListener("change", mendAll);

function letGo({ lit, faces, life }) {
  life?.release();
  Object.values(faces).forEach(wipe);
  release(lit);
}

function wipe(face) {
  face.getContext("bitmaprenderer").transferFromImageBitmap(null);
  release(face);
}

/** Has something in a living picture make a movement. */
export function stir(key, id, movement) {
  pictures.get(key)?.life?.stir(id, movement).catch(console.warn);
}

export function forget() {
  era += 1;
  pictures.forEach(letGo);
  pictures.clear();
}
