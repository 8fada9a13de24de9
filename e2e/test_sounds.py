"""Every sound, synthesised as a phone would and then measured."""

import json
from importlib import import_module

import pytest

from bivouac.places import SOURCES
from bivouac_engine import GAMES
from bivouac_engine.spotlight.scenes.manners import Voice
from bivouac_web.device import AMBIENCE_SECONDS
from bivouac_web.kit.music import PLAIN
from bivouac_web.spotlight.living.ambiences import AMBIENCES
from bivouac_web.spotlight.living.voices import sound_of

FAMILIES = {game: import_module(f"bivouac_web.{game}.sounds").CUES for game in GAMES}
PEAK = """async ([json, seconds]) => {
  const audio = new OfflineAudioContext(1, seconds * 22050, 22050);
  schedule(json, audio.destination, 0);
  const samples = (await audio.startRendering()).getChannelData(0);
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}"""


@pytest.fixture(scope="module")
def peak(browser):
    with browser.new_page() as page:
        page.add_script_tag(
            content=(SOURCES / "web/scripts/sound/notes.js").read_text().replace("export ", "")
        )
        yield lambda sound, seconds=3: page.evaluate(PEAK, [json.dumps(sound), seconds])


def test_each_game_has_every_cue_in_a_voice_of_its_own():
    for cue, plain in PLAIN.items():
        assert len({plain, *(family[cue] for family in FAMILIES.values())}) == len(GAMES) + 1, cue


def test_every_cue_and_voice_can_be_heard_and_none_clips(peak):
    sounds = {f"{game} {cue}": sound for game, family in FAMILIES.items() for cue, sound in family.items()}
    peaks = {
        name: peak(sound)
        for name, sound in (sounds | {voice: sound_of(voice, None) for voice in Voice}).items()
    }
    assert {name: level for name, level in peaks.items() if not 0.05 < level < 1} == {}


def test_every_ambience_can_be_heard_and_is_quiet(peak):
    peaks = {theme: peak(sound, AMBIENCE_SECONDS) for theme, sound in AMBIENCES.items()}
    assert {theme: level for theme, level in peaks.items() if not 0.01 < level < 0.08} == {}
