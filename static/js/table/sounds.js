/** Soft card sounds, made of filtered noise so that there is nothing to download. */
import { room } from "./room.js";

const SOUNDS = {
  play: { hertz: 1400, seconds: 0.06, volume: 0.25 },
  draw: { hertz: 3200, seconds: 0.09, volume: 0.07 },
  gather: { hertz: 900, seconds: 0.25, volume: 0.12 },
};

let audio;

// Browsers allow sound only after a gesture.
if (room.dataset.sounds === "on") {
  for (const gesture of ["click", "keydown"]) {
    addEventListener(gesture, () => (audio ??= new AudioContext()).resume(), { capture: true });
  }
}

export function sound(name) {
  if (!audio) return;
  const { hertz, seconds, volume } = SOUNDS[name];
  const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) {
    samples[i] = (Math.random() * 2 - 1) * volume * (1 - i / samples.length) ** 2;
  }
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: hertz });
  source.connect(filter).connect(audio.destination);
  source.start();
}
