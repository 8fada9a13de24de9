// Where a moving thing is at each moment. `t` runs from 0 to 1, and every movement ends where it began.

const { abs, cos, max, min, PI, sin } = Math;
const arch = (t) => sin(PI * t);
const waves = (t, count) => sin(2 * PI * count * t) * min(1, 2 * (1 - t));
const smooth = (t) => t * t * (3 - 2 * t);
/** From 0 to 1, by way of a little more. */
export const spring = (t) => 1 + 2.4 * (t - 1) ** 3 + 1.4 * (t - 1) ** 2;

function about([x, y], { shift = [0, 0], turn = 0, skew = 0, stretch = [1, 1] }) {
  return new DOMMatrix()
    .translate(x + shift[0], y + shift[1])
    .rotate(turn)
    .skewX(skew)
    .scale(...stretch)
    .translate(-x, -y);
}

const squashed = (by) => [1 + by, 1 - by];

/** By the names of `Movement` in manners.py. Each turns about the feet, or about the middle if it says so. */
export const MOVEMENTS = {
  hop: { lasts: 700, at: (t) => ({ shift: [0, -abs(waves(t, 1)) * 13], stretch: squashed(-0.14 * waves(t, 2)) }) },
  flap: {
    lasts: 900,
    at: (t) => ({ shift: [0, -14 * arch(t)], turn: 8 * waves(t, 2), stretch: squashed(0.16 * waves(t, 5)) }),
  },
  wobble: { lasts: 800, at: (t) => ({ turn: 20 * waves(t, 2.5) }) },
  stomp: {
    lasts: 800,
    at: (t) => ({ shift: [0, -4 * abs(waves(t, 1.5))], turn: 11 * waves(t, 1.5), stretch: squashed(0.1 * waves(t, 3)) }),
  },
  wriggle: {
    lasts: 800,
    at: (t) => ({ shift: [3 * waves(t, 1), 0], skew: 18 * waves(t, 3), stretch: squashed(0.12 * waves(t, 3)) }),
  },
  flip: { lasts: 800, middle: true, at: (t) => ({ shift: [0, -17 * arch(t)], turn: 360 * smooth(t) }) },
  float: { lasts: 1200, at: (t) => ({ shift: [4 * waves(t, 1.5), -15 * arch(t)], turn: 9 * waves(t, 1.5) }) },
  twirl: { lasts: 900, at: (t) => ({ shift: [0, -6 * arch(t)], stretch: [cos(4 * PI * smooth(t)), 1] }) },
  sway: { lasts: 800, at: (t) => ({ skew: 8 * waves(t, 2.5) }) },
  // By the same distance whatever the size, or a big wheel would shake off its riders.
  jiggle: { lasts: 400, at: (t, size) => ({ stretch: squashed((1.8 / size) * waves(t, 1.5)) }) },
  rattle: { lasts: 600, at: (t) => ({ shift: [0, -2 * abs(waves(t, 3))], turn: 4 * waves(t, 3) }) },
  parts: { lasts: 1200, at: () => ({}) },
};

/** `body` is the sprite that has the feet. */
export function moved(movement, t, body) {
  const { middle, at } = MOVEMENTS[movement];
  const [x, y, width, height] = body.frame;
  return about(middle ? [x, y] : body.feet, at(t, max(width, height)));
}

/** How far a part has gone toward the place that its drawing gives, and how much of it shows. */
const PLAYS = {
  open: (t, open) => [spring(open), 1],
  unfold: (t, open) => [1 - spring(open), min(1, 4 * open)],
  spin: (t) => [smooth(t), 1],
  swing: (t) => [waves(t, 2.5), 1],
  bounce: (t) => [arch(t) ** 0.7, 1],
  puff: (t) => [1 - (1 - t) ** 2, min(1, 12 * t, 3 * (1 - t))],
};

/** A part of a sprite's drawing, which is `size` across and down. `open` runs from 0 to 1. */
export function played({ play, pivot, turn = [0], shift = [0, 0], stretch = [1, 1] }, t, open, sprite, size) {
  if (!play) return { matrix: new DOMMatrix(), opacity: 1 };
  const [amount, opacity] = PLAYS[play](t, open);
  const [x, y, width] = sprite.frame;
  const zoom = width / size[0];
  const onBoard = new DOMMatrix()
    .translate(x, y)
    .scale(sprite.flip ? -zoom : zoom, zoom)
    .translate(-size[0] / 2, -size[1] / 2);
  const own = about(pivot, {
    turn: turn[0] * amount,
    shift: shift.map((length) => length * amount),
    stretch: stretch.map((factor) => 1 + (factor - 1) * amount),
  });
  return { matrix: onBoard.multiply(own).multiply(onBoard.inverse()), opacity };
}

/** Whoever is in a hideout grows out of it, once its doors are out of the way. */
export function emerged(open, body) {
  const grown = spring(max(0, (open - 0.3) / 0.7));
  return about(body.feet, { stretch: [grown, grown] });
}

/** A sprite that has just come grows from its middle. */
export function sprung(grown, { frame }) {
  return about(frame, { stretch: [spring(grown), spring(grown)] });
}
