// The phone's speaker: sounds, one ambience, and spoken names. Python decides what is heard, and when.
import { schedule } from "./notes.js";

const SOON = 0.02;
const FADE_SECONDS = 0.3;
const AFTER_THE_SOUND_MS = 450;
const IDLE_MS = 20000;
const speech = window.speechSynthesis;
let audio = null;
let ambience = null;
let speaking = 0;
let idle = 0;
let unlocked = false;

/** Browsers refuse to sound, and complain, until the page has been touched. */
const allowed = () => !document.hidden && navigator.userActivation?.hasBeenActive !== false;

/** A running context drains the battery, so it sleeps when there has been nothing to play. */
function awake() {
  if (!allowed() || !window.AudioContext) return false;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  clearTimeout(idle);
  idle = setTimeout(() => ambience || audio.suspend(), IDLE_MS);
  return true;
}

export function play(json) {
  if (awake()) schedule(json, audio.destination, audio.currentTime + SOON);
}

/** Plays this every so many seconds, until it is called again. An empty text is silence. */
export function surround(json, seconds) {
  if (ambience?.volume) {
    const { volume, timer } = ambience;
    clearInterval(timer);
    volume.gain.setTargetAtTime(0, audio.currentTime, FADE_SECONDS / 5);
    setTimeout(() => volume.disconnect(), FADE_SECONDS * 1000);
    awake();
  }
  ambience = json ? { json, seconds } : null;
  begin();
}

function begin() {
  if (!ambience || ambience.volume || !awake()) return;
  const { json, seconds } = ambience;
  const volume = new GainNode(audio);
  // Rounds would pile up on a clock that stands still, as during a call.
  const round = () => schedule(json, volume, audio.currentTime + SOON);
  volume.connect(audio.destination);
  Object.assign(ambience, { volume, timer: setInterval(() => audio.state === "running" && round(), seconds * 1000) });
  round();
}

/** Any other voice would send the words to a server. */
const offlineVoices = () => speech?.getVoices().filter((voice) => voice.localService) ?? [];

function utter(text, voice) {
  speech.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 }));
}

export function speak(text, language) {
  const tag = (voice) => voice.lang.replace("_", "-");
  const voices = offlineVoices().filter((voice) => tag(voice).split("-")[0] === language);
  const voice = voices.find((each) => each.default) ?? voices.find((each) => navigator.languages.includes(tag(each))) ?? voices[0];
  hush();
  if (voice && allowed()) speaking = setTimeout(utter, AFTER_THE_SOUND_MS, text, voice);
}

function hush() {
  clearTimeout(speaking);
  if (speech?.speaking) speech.cancel();
}

/** Safari starts a sound, or its first words, only during a touch itself. */
function touched() {
  if (audio) awake();
  if (!ambience) return;
  begin();
  const [voice] = unlocked ? [] : offlineVoices();
  if (voice && allowed()) {
    unlocked = true;
    utter("", voice);
  }
}

for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, touched, true);
addEventListener("bivouac:screen", hush);
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) return;
  hush();
  audio?.suspend();
});
// Chromium lists its voices only some time after it is first asked.
speech?.getVoices();
