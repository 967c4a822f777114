/** The site's sounds, made of noise and sine waves so that there is nothing to download. */
const [G4, C5, D5, E5, G5, A5, C6, E6] = [392, 523.3, 587.3, 659.3, 784, 880, 1046.5, 1318.5];
const SILENT = 0.0001; // An exponential fade cannot reach zero.

/** Sends `source` to the speakers for a while: a quick rise, and a long fall. */
function shape(source, through, at, { rise, seconds, volume }) {
  const fader = new GainNode(source.context, { gain: 0 });
  const { gain } = fader;
  through.connect(fader).connect(source.context.destination);
  gain.setValueAtTime(0, at);
  gain.linearRampToValueAtTime(volume, at + rise);
  gain.exponentialRampToValueAtTime(SILENT, at + seconds);
  source.start(at);
  source.stop(at + seconds);
}

/** Paper on cloth: noise, in a band that slides `from` one pitch `to` another. */
function rustle(audio, at, { from, to, ...envelope }) {
  const buffer = audio.createBuffer(1, audio.sampleRate * envelope.seconds, audio.sampleRate);
  buffer.copyToChannel(buffer.getChannelData(0).map(() => Math.random() * 2 - 1), 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  const band = new BiquadFilterNode(audio, { type: "bandpass", Q: 0.8 });
  band.frequency.setValueAtTime(from, at);
  band.frequency.exponentialRampToValueAtTime(to, at + envelope.seconds);
  shape(source, source.connect(band), at, envelope);
}

function tone(audio, at, frequency, seconds, volume) {
  const source = new OscillatorNode(audio, { frequency });
  shape(source, source, at, { rise: 0.004, seconds, volume });
}

/** A struck wooden bar, whose overtones die first. */
function bar(audio, at, frequency, seconds, volume) {
  tone(audio, at, frequency, seconds, volume);
  tone(audio, at, frequency * 2, seconds / 2, volume / 4);
  tone(audio, at, frequency * 4, seconds / 6, volume / 5);
}

/** A card's edge, and the table under it. No two are quite alike. */
function snap(audio, at, volume) {
  const pitch = 0.9 + Math.random() / 5;
  rustle(audio, at, { from: 3400 * pitch, to: 1100, rise: 0.002, seconds: 0.11, volume });
  tone(audio, at, 190 * pitch, 0.1, volume / 3);
}

function tune(audio, at, notes, step, volume) {
  notes.forEach((note, n) => bar(audio, at + n * step, note, 0.9, volume));
}

function fanfare(audio, at, run) {
  tune(audio, at, run, 0.09, 0.15);
  for (const note of [C5, G5, C6, E6]) bar(audio, at + run.length * 0.09 + 0.06, note, 2, 0.085);
}

/** Each takes an audio context, and the time at which to begin. */
export const SOUNDS = {
  play: (audio, at) => snap(audio, at, 0.42),
  draw: (audio, at) => rustle(audio, at, { from: 1800, to: 5200, rise: 0.04, seconds: 0.2, volume: 0.14 }),
  gather(audio, at) {
    rustle(audio, at, { from: 500, to: 3600, rise: 0.16, seconds: 0.5, volume: 0.32 });
    snap(audio, at + 0.25, 0.22);
    snap(audio, at + 0.3, 0.15);
  },
  count: (audio, at) => bar(audio, at, G4, 0.12, 0.12),
  turn: (audio, at) => tune(audio, at, [D5, A5], 0.1, 0.09),
  win: (audio, at) => fanfare(audio, at, [C5, E5, G5]),
  closeWin: (audio, at) => fanfare(audio, at, [G4, C5, E5, G5, E5, G5, A5]),
  begin: (audio, at) => tune(audio, at, [G5, E5, C6], 0.16, 0.26),
};
