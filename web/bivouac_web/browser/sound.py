"""Sounds made on the spot, so that there are none to download, and their buzzes."""

from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from ..device import Cue

# Seconds between notes, their pitches in hertz, and the buzz in milliseconds on and off.
_CUES: dict[Cue, tuple[float, tuple[int, ...], tuple[int, ...]]] = {
    "tap": (0.04, (660,), (8,)),
    "flip": (0.04, (440, 587), (10,)),
    "step": (0.05, (330,), (8,)),
    "good": (0.08, (523, 784), (20,)),
    "great": (0.08, (523, 659, 784, 1047), (20, 40, 20)),
    "bad": (0.13, (220, 165), (90,)),
    "alarm": (0.14, (880, 660, 880, 660), (120, 80, 120)),
    "won": (0.13, (392, 523, 659, 784, 659, 1047), (40, 60, 40, 60, 120)),
    "lost": (0.22, (392, 349, 311, 262), (220,)),
}


class Speaker:
    def __init__(self) -> None:
        self._audio: Any = None

    def play(self, cue: Cue) -> None:
        gap, pitches, _ = _CUES[cue]
        with suppress(JsException, AttributeError):
            if self._audio is None:
                self._audio = js.AudioContext.new()
            if self._audio.state != "running":
                self._audio.resume()
            start = self._audio.currentTime + 0.01
            voice, volume = self._audio.createOscillator(), self._audio.createGain()
            voice.type = "triangle"
            for beat, pitch in enumerate(pitches):
                voice.frequency.setValueAtTime(pitch, start + beat * gap)
                volume.gain.setValueAtTime(0.16, start + beat * gap)
                volume.gain.setTargetAtTime(0, start + beat * gap, gap * 0.7)
            voice.connect(volume).connect(self._audio.destination)
            voice.start(start)
            voice.stop(start + (len(pitches) + 3) * gap)


def buzz(cue: Cue) -> None:
    js.navigator.vibrate(to_js(_CUES[cue][2]))
