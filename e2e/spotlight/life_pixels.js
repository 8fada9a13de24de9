// Plays a living picture frame by frame, on a clock of its own, and compares pixels.
/* global art, painter, Life */
const pixelsOf = (canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
const canvasToRead = () => document.createElement("canvas").getContext("2d", { willReadFrequently: true }).canvas;

/** The places of the pixels that differ to the eye. */
function changes(one, other) {
  const places = [];
  for (let at = 0; at < one.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(one[at + channel] - other[at + channel]) > 24)) places.push(at / 4);
  }
  return places;
}

async function alive(drawing, drawings = art) {
  const lit = canvasToRead();
  const life = new Life(await painter.paint(drawings, drawing, { lit }, { scale: 1, keep: true }), () => {});
  let [now, pending] = [0, null];
  window.requestAnimationFrame = (callback) => ((pending = callback), 1);
  const run = (frames) => {
    for (; frames-- && pending; now += 90) {
      const callback = pending;
      pending = null;
      callback(now);
    }
    return pixelsOf(lit);
  };
  return { life, run };
}

/** For each movement, how many pixels differ from the still picture on the way, and how many afterwards. */
window.stirred = async ({ drawing, stirs }) => {
  const { life, run } = await alive(drawing);
  const still = run(0);
  const counts = [];
  for (const [id, movement] of stirs) {
    await life.stir(id, movement);
    const [early, later, after] = [2, 1, 99].map((frames) => changes(still, run(frames)).length);
    counts.push([Math.max(early, later), after]);
  }
  return counts;
};

/** How many pixels have changed, just after the lamp has rested at a point. */
window.shoneOn = async ({ drawing, point }) => {
  const { life, run } = await alive(drawing);
  const still = run(0);
  life.shine(...point);
  await new Promise((resolve) => setTimeout(resolve, 250));
  return changes(still, run(2)).length;
};

/** The places that differ from the still picture with the hideouts open, and once they are shut again. */
window.openedAndShut = async ({ drawing, ids }) => {
  const { life, run } = await alive(drawing);
  const still = run(0);
  await life.open(ids);
  const opened = changes(still, run(99));
  await life.open([]);
  return [opened, changes(still, run(99))];
};

/** The places that differ from the still picture, once each list of cues has had its effect. */
window.cued = async ({ drawing, steps }) => {
  const { life, run } = await alive(drawing);
  const still = run(0);
  return steps.map((cues) => (life.cue(cues), changes(still, run(99))));
};

/** The top and bottom of a magenta square that stands for a character: at rest, and at the top of its movement. */
window.squareBoxes = async ({ drawing, id, movement }) => {
  const square = { size: [1, 1], body: '<rect width="1" height="1" fill="#f0f"/>', soft: true };
  const wall = { ...square, body: '<rect width="1" height="1"/>' };
  const { life, run } = await alive(drawing, { ...art, square, wall });
  const box = (pixels) => {
    const { width } = JSON.parse(drawing);
    const rows = [];
    for (let at = 0; at < pixels.length; at += 4) {
      if (pixels[at] === 255 && pixels[at + 1] === 0 && pixels[at + 2] === 255) rows.push(Math.floor(at / 4 / width));
    }
    return { top: rows[0], bottom: rows.at(-1) };
  };
  const before = box(run(0));
  await life.stir(id, movement);
  return [before, box(run(7))];
};

/** Whose paint is on top at each point, told by giving every owner a colour. Null where it is not plain. */
window.ownersAt = async ({ drawing, owners, points, thinAir }) => {
  const board = { ...JSON.parse(drawing), glows: [] };
  const marked = { ...art };
  const solid = board.standing.filter((sprite) => !(sprite.scenery && art[sprite.art].soft));
  board.standing = solid.map((sprite, place) => {
    const [{ size, body }, owner] = [art[sprite.art], owners[place]];
    const [name, colour] = [`owned-${place}`, `rgb(255, ${owner % 250}, ${Math.floor(owner / 250)})`];
    marked[name] = {
      size,
      soft: true,
      body: `<mask id="${name}" mask-type="alpha">${body}</mask>
        <rect mask="url(#${name})" width="${size[0]}" height="${size[1]}" fill="${colour}"/>`,
    };
    return { ...sprite, art: name, shadow: null };
  }).filter((_, place) => !thinAir.includes(solid[place].art));
  const lit = canvasToRead();
  await painter.paint(marked, JSON.stringify(board), { lit }, { scale: 1 });
  const pixels = pixelsOf(lit);
  const ownerAt = (x, y) => {
    const [red, green, blue] = pixels.subarray(4 * (y * board.width + x));
    return red === 255 && blue < 3 ? green + 250 * blue : null;
  };
  const around = [[-3, 0], [3, 0], [0, -3], [0, 3], [-2, -2], [2, -2], [-2, 2], [2, 2]];
  const isPlain = (x, y) => around.every(([u, v]) => ownerAt(x + u, y + v) === ownerAt(x, y));
  return points.map(([x, y]) => (isPlain(x, y) ? ownerAt(x, y) : null));
};
