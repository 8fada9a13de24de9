// Turns the notes that Python wrote into Web Audio nodes. kit/music.py says what each field means.

const SILENT = 0.0005;
const hisses = new WeakMap();

function hiss(audio) {
  if (!hisses.has(audio)) {
    const buffer = audio.createBuffer(1, 2 * audio.sampleRate, audio.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = 2 * Math.random() - 1;
    hisses.set(audio, buffer);
  }
  return new AudioBufferSourceNode(audio, { buffer: hisses.get(audio), loop: true });
}

function glide(node, [first, ...rest], start, seconds) {
  node.frequency.setValueAtTime(first, start);
  rest.forEach((hertz, step) => node.frequency.exponentialRampToValueAtTime(hertz, start + (seconds * (step + 1)) / rest.length));
  return node;
}

/** Schedules a sound, to begin at `from` on the clock of `output`'s context. */
export function schedule(json, output, from) {
  const audio = output.context;
  for (const [wave, pitch, seconds, loud, swell, band, narrow, flutter, at] of JSON.parse(json)) {
    const [start, end] = [from + at, from + at + seconds];
    const source = wave === "hiss" ? hiss(audio) : glide(new OscillatorNode(audio, { type: wave }), pitch, start, seconds);
    const [sources, volume] = [[source], new GainNode(audio, { gain: 0 })];
    let last = source;
    if (band.length) last = last.connect(glide(new BiquadFilterNode(audio, { type: "bandpass", Q: narrow }), band, start, seconds));
    if (flutter) {
      sources.push(new OscillatorNode(audio, { frequency: flutter }));
      last = last.connect(new GainNode(audio, { gain: 0.55 }));
      sources[1].connect(new GainNode(audio, { gain: 0.45 })).connect(last.gain);
    }
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(loud, start + (swell * seconds || 0.004));
    if (swell) volume.gain.linearRampToValueAtTime(0, end);
    else volume.gain.exponentialRampToValueAtTime(SILENT, end);
    last.connect(volume).connect(output);
    source.onended = () => volume.disconnect();
    for (const each of sources) {
      each.start(start);
      each.stop(end);
    }
  }
}
