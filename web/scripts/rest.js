// A phone that nobody touches comes to rest: first its looping animations, and later its screen.
const STILL_MS = 12000;
const SLEEP_MS = 600000;
const root = document.documentElement;
let paused = [];
let stillSoon, sleepSoon, lock;
let wanted = false;
let inUse = true;
let everGranted = false;

function pauseLoops() {
  const loops = ({ playState, effect }) => playState === "running" && effect.getComputedTiming().endTime === Infinity;
  paused = document.getAnimations().filter((animation) => loops(animation) && !animation.effect.target?.closest(".spinner"));
  for (const animation of paused) animation.pause();
  root.toggleAttribute("data-resting", true);
}

/** Something happened on the screen. */
export function stir() {
  for (const animation of paused.splice(0)) if (animation.playState === "paused") animation.play();
  root.toggleAttribute("data-resting", false);
  clearTimeout(stillSoon);
  stillSoon = setTimeout(pauseLoops, STILL_MS);
}

function askForLock() {
  const asked = navigator.wakeLock?.request("screen");
  const forget = () => lock === asked && (lock = null);
  lock = asked;
  asked?.then((granted) => {
    everGranted = true;
    granted.onrelease = forget;
    adjustLock();
  }, forget);
}

function adjustLock() {
  if (wanted && inUse) {
    if (!lock) askForLock();
  } else {
    lock?.then((granted) => granted.release(), () => null);
    lock = null;
  }
}

export function keepAwake(awake) {
  wanted = awake;
  if (awake) used();
  else adjustLock();
}

function used() {
  clearTimeout(sleepSoon);
  sleepSoon = setTimeout(() => {
    inUse = false;
    adjustLock();
  }, SLEEP_MS);
  inUse = true;
  adjustLock();
}

/** Safari refuses a lock until one has been asked for during a tap, and a guest's game begins with none. */
function tapped() {
  used();
  if (!lock && !everGranted) askForLock();
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, stir, true);
for (const type of ["pointerup", "click", "keydown"]) addEventListener(type, tapped, true);
// Every move is saved, whichever phone made it.
addEventListener("bivouac:saved", used);
