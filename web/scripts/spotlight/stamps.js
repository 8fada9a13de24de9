// Turns SVG drawings into outlined bitmaps. Many share one sheet, because each SVG image costs a whole document.

export const NIGHT = "rgba(6, 9, 40, 0.87)";
const DUSK = "rgba(70, 50, 160, 0.07)";
const OUTLINES = { character: ["rgba(30, 16, 44, 0.9)", 0.55], scenery: ["rgba(30, 22, 66, 0.55)", 0.4] };
const SHEET_SIDE = 1024;
const SHEET_STAMPS = 32;
// Small drawings are tilted and fall between pixels, so they need some to spare.
const SMALL = 32;
const SPARE = 1.3;

/** Lets the page draw and take input. A message, unlike a timer, is not slowed in a hidden tab. */
export function breathe() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

export function canvasOf(width, height) {
  return Object.assign(document.createElement("canvas"), { width, height });
}

/** Gives the memory back now; Safari is slow to, and caps it. */
export function release(...canvases) {
  for (const canvas of canvases) if (canvas) canvas.width = canvas.height = 0;
}

/** Lays a colour over whatever is painted. */
export function wash(canvas, colour, operation = "source-atop") {
  const context = canvas.getContext("2d");
  context.save();
  context.resetTransform();
  context.globalCompositeOperation = operation;
  context.fillStyle = colour;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.restore();
}

export function tileOf(drawing, scale) {
  const [width, height] = drawing.size.map((length) => Math.round(length * scale));
  return render({ width, height, stamps: [{ drawing, x: 0, y: 0, margin: 0, width, height }] });
}

/** `of(sprite)` says where on which `lit` and `night` sheet its stamp is. The caller releases `sheets`. */
export async function stampsFor(art, sprites, scale, withNight, onProgress) {
  const keyOf = (sprite) => `${sprite.art} ${sprite.colour} ${sprite.scenery}`;
  const stamps = new Map();
  for (const sprite of sprites) {
    const drawing = art[sprite.art];
    if (!drawing) throw new Error(`no drawing named ${sprite.art}`);
    const zoom = scale * (sprite.frame[2] < SMALL ? SPARE : 1);
    const [width, height] = sprite.frame.slice(2).map((length) => Math.ceil(length * zoom));
    if (stamps.get(keyOf(sprite))?.width >= width) continue;
    const kind = drawing.soft ? "soft" : sprite.scenery ? "scenery" : "character";
    stamps.set(keyOf(sprite), { drawing, colour: sprite.colour, kind, width, height, margin: Math.ceil(scale) + 1 });
  }
  const layouts = ["soft", "scenery", "character"].flatMap((kind) =>
    pack([...stamps.values()].filter((stamp) => stamp.kind === kind)),
  );
  const sheets = [];
  for (const [done, layout] of layouts.entries()) {
    const { kind } = layout.stamps[0];
    const lit = outlined(await render(layout), OUTLINES[kind], scale);
    if (kind === "scenery") wash(lit, DUSK);
    const night = withNight && kind !== "character" ? await darkened(lit, layout) : null;
    for (const stamp of layout.stamps) Object.assign(stamp, { lit, night });
    sheets.push(lit, night);
    onProgress((done + 1) / layouts.length);
  }
  return { sheets, of: (sprite) => stamps.get(keyOf(sprite)) };
}

/** Shelves, tallest first. */
function pack(stamps) {
  const layouts = [];
  let layout, x, y;
  for (const stamp of stamps.sort((a, b) => b.height - a.height)) {
    const [across, down] = [stamp.width + 2 * stamp.margin, stamp.height + 2 * stamp.margin];
    if (layout && x + across > SHEET_SIDE) [x, y] = [0, layout.height];
    if (!layout || layout.stamps.length === SHEET_STAMPS || y + down > SHEET_SIDE) {
      layouts.push((layout = { width: 0, height: 0, stamps: [] }));
      x = y = 0;
    }
    layout.stamps.push(Object.assign(stamp, { x, y }));
    x += across;
    layout.width = Math.max(layout.width, x);
    layout.height = Math.max(layout.height, y + down);
  }
  return layouts;
}

/** "hidden" leaves only the lights, which ask to be visible. WebKit would ignore them under a hidden root. */
async function render({ width, height, stamps }, visibility = "visible") {
  const parts = stamps.map(
    ({ drawing, colour, x, y, margin, width, height }) =>
      `<svg x="${x + margin}" y="${y + margin}" width="${width}" height="${height}" color="${colour ?? "#000"}"
        viewBox="0 0 ${drawing.size.join(" ")}" preserveAspectRatio="none">${drawing.body}</svg>`,
  );
  const sheet = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <g visibility="${visibility}">${parts.join("")}</g></svg>`;
  const image = await imageOf(sheet);
  const canvas = canvasOf(width, height);
  canvas.getContext("2d").drawImage(image, 0, 0);
  return canvas;
}

export function imageOf(svg) {
  const image = new Image();
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error("a drawing is not valid SVG"));
    image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  }).finally(() => URL.revokeObjectURL(image.src));
}

function outlined(sheet, outline, scale) {
  if (!outline) return sheet;
  const [colour, width] = outline;
  const step = Math.max(1, Math.round(width * scale));
  const canvas = canvasOf(sheet.width, sheet.height);
  const context = canvas.getContext("2d");
  for (const [x, y] of [[step, 0], [-step, 0], [0, step], [0, -step]]) context.drawImage(sheet, x, y);
  wash(canvas, colour, "source-in");
  context.drawImage(sheet, 0, 0);
  release(sheet);
  return canvas;
}

async function darkened(lit, layout) {
  const canvas = canvasOf(lit.width, lit.height);
  const context = canvas.getContext("2d");
  context.drawImage(lit, 0, 0);
  wash(canvas, NIGHT);
  const lights = await render({ ...layout, stamps: layout.stamps.filter((stamp) => stamp.drawing.lit) }, "hidden");
  context.globalAlpha = 0.9;
  context.drawImage(lights, 0, 0);
  release(lights);
  return canvas;
}
