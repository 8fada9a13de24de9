// Paints a board with each copy in a colour of its own, then the same copies alone and whole, and counts pixels.
/* global art, painter */
window.copyPixels = async ({ drawing, faces }) => {
  const [scale, reach, faceRadius] = [2, 24, 0.1];
  const board = { ...JSON.parse(drawing), glows: [] };
  const copies = board.standing.filter((sprite) => sprite.art in faces);
  const marked = { ...art };
  const names = copies.map((copy) => copy.art);
  for (const sprite of board.standing) delete sprite.shadow;
  for (const [number, copy] of copies.entries()) {
    const { size, body } = art[copy.art];
    const [x, y] = faces[copy.art].map((share) => share * size[0]);
    copy.art = `copy-${number}`;
    marked[copy.art] = {
      size,
      body: `<mask id="${copy.art}" mask-type="alpha">${body}</mask><g mask="url(#${copy.art})">
        <rect width="${size[0]}" height="${size[1]}" fill="rgb(255, ${3 * number}, 255)"/>
        <circle cx="${x}" cy="${y}" r="${faceRadius * size[0]}" fill="rgb(0, ${3 * number}, 255)"/></g>`,
    };
  }
  // Moved by whole units, so that they fall on the pixels as they do on the board.
  const apart = copies.map(({ frame: [x, y, ...size], ...copy }, number) => ({
    ...copy,
    cut: 0,
    frame: [reach * (1 + 2 * (number % 8)) + (x % 1), reach * (1 + 2 * (number >> 3)) + (y % 1), ...size],
  }));

  async function count(picture, sprites) {
    const lit = document.createElement("canvas");
    await painter.paint(marked, JSON.stringify(picture), { lit }, { scale });
    const { data } = lit.getContext("2d").getImageData(0, 0, lit.width, lit.height);
    const found = sprites.map(() => ({ body: 0, face: 0, box: [Infinity, Infinity, -Infinity, -Infinity] }));
    for (let place = 0; place < data.length; place += 4) {
      const [red, number] = [data[place], Math.round(data[place + 1] / 3)];
      if (data[place + 2] < 254 || (red > 1 && red < 254) || !sprites[number]) continue;
      const [x, y] = sprites[number].frame;
      const [dx, dy] = [((place / 4) % lit.width) / scale - x, Math.floor(place / 4 / lit.width) / scale - y];
      if (Math.abs(dx) > reach || Math.abs(dy) > reach) continue;
      const copy = found[number];
      const [left, top, right, bottom] = copy.box;
      copy.body += 1;
      copy.face += red < 2;
      copy.box = [Math.min(left, dx), Math.min(top, dy), Math.max(right, dx), Math.max(bottom, dy)];
    }
    return found;
  }

  const shown = await count(board, copies);
  const whole = await count({ ...board, ground: board.ground.slice(0, 1), distant: [], flat: [], standing: apart }, apart);
  return copies.map(({ frame }, number) => ({
    target: names[number],
    body: shown[number].body / whole[number].body,
    face: shown[number].face / whole[number].face,
    box: whole[number].box.map((offset, side) => frame[side % 2] + offset),
  }));
};
