// The phone's speaker: sounds, one ambience, and spoken names. Python decides what is heard, and when.
import { schedule } from "./notes.js";

const SOON = 0.02;
const FADE_SECONDS = 0.3;
const AFTER_THE_SOUND_MS = 450;
const IDLE_MS = 20000;
const AMBIENCE_IDLE_MS = 30000;
const STALE_MS = 300;
const speech = window.speechSynthesis;
let audio = null;
let ambience = null;
let speaking = 0;
let idle = 0;
let unlocked = false;

/** Browsers refuse to sound, and complain, until the page has been touched. */
const allowed = () => !document.hidden && navigator.userActivation?.hasBeenActive !== false;

/** A running context drains the battery, so it sleeps when there has been nothing to play, or no touch for an ambience. */
function awake() {
  if (!allowed() || !window.AudioContext) return false;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  clearTimeout(idle);
  idle = setTimeout(() => audio.suspend(), ambience ? AMBIENCE_IDLE_MS : IDLE_MS);
  return true;
}

/** A cue that can't sound at once is dropped, or they would all sound together when the context resumes. */
export function play(json) {
  if (!awake()) return;
  const asked = performance.now();
  const sound = () => performance.now() - asked < STALE_MS && schedule(json, audio.destination, audio.currentTime + SOON);
  if (audio.state === "running") sound();
  else audio.resume().then(sound, () => null);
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

const tagOf = (voice) => voice.lang.replace("_", "-");

/** A language and perhaps a voice, in the phone's own accent. Nothing if the words would be sent to a server. */
function voiceFor(language) {
  const all = speech?.getVoices().filter((voice) => tagOf(voice).split("-")[0] === language) ?? [];
  const voices = all.filter((voice) => voice.localService);
  if (!voices.length) return null;
  const accent = navigator.languages.find((tag) => voices.some((voice) => tagOf(voice) === tag));
  // Safari calls every voice the default, its novelty ones too, and picks the right one if given none.
  if (all.length > 1 && all.every((voice) => voice.default && voice.localService)) return { lang: accent ?? language };
  const closest = voices.filter((voice) => !accent || tagOf(voice) === accent);
  const voice = closest.find((each) => each.default) ?? closest[0];
  return { voice, lang: voice.lang };
}

function utter(text, manner) {
  speech.speak(Object.assign(new SpeechSynthesisUtterance(text), { rate: 0.9, onstart: () => (unlocked = true) }, manner));
}

export function speak(text, language) {
  const voice = voiceFor(language);
  hush();
  if (voice && allowed()) speaking = setTimeout(utter, AFTER_THE_SOUND_MS, text, voice);
}

function hush() {
  clearTimeout(speaking);
  if (speech?.speaking) speech.cancel();
}

/** Safari starts a sound, or its first words, only during a tap. The end of a drag is none, so each touch tries. */
function touched() {
  if (audio) awake();
  if (!ambience) return;
  begin();
  const voice = !unlocked && allowed() && voiceFor(document.documentElement.lang);
  if (voice && !speech.speaking) utter("", voice);
}

for (const type of ["pointerup", "touchend", "click", "keydown"]) addEventListener(type, touched, true);
addEventListener("bivouac:screen", hush);
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) return;
  hush();
  audio?.suspend();
});
// Chromium lists its voices only some time after it is first asked.
speech?.getVoices();
