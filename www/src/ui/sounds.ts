// The sounds are synthesized, so there is nothing to download.

import { settings } from '../storage/settings.js';

/** Each note is a pitch in hertz, a start and a length in seconds. */
const SOUNDS = {
  move: [[220, 0, 0.08]],
  capture: [
    [300, 0, 0.06],
    [160, 0.04, 0.11],
  ],
  check: [
    [220, 0, 0.08],
    [660, 0.03, 0.2],
  ],
  coach: [
    [494, 0.1, 0.12],
    [494, 0.26, 0.2],
  ],
  // A win climbs a major chord, a loss sinks through a minor one, and a draw ends where it began.
  won: [
    [523, 0.15, 0.25],
    [659, 0.26, 0.25],
    [784, 0.37, 0.25],
    [1047, 0.5, 0.9],
  ],
  drawn: [
    [440, 0.15, 0.3],
    [494, 0.35, 0.3],
    [440, 0.55, 0.6],
  ],
  lost: [
    [330, 0.15, 0.45],
    [262, 0.42, 0.45],
    [220, 0.7, 0.9],
  ],
};

let context: AudioContext | undefined;

/** A browser suspends sound until the first touch, and iOS again after each call or lock. */
function wake(): AudioContext | undefined {
  if (settings.isMuted.peek() || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  // A refusal means only that the game is silent.
  if (context.state !== 'running') context.resume().catch(() => {});
  return context;
}

/** iOS resumes sound only while it handles a gesture, which the engine's moves are not. */
export function wakeSoundOnGestures(): void {
  for (const gesture of ['touchend', 'click', 'keyup']) addEventListener(gesture, wake);
}

export function sound(name: keyof typeof SOUNDS): void {
  const audio = wake();
  if (!audio) return;
  for (const [frequency, delay, length] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency, type: 'triangle' });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

export function soundMove(san: string): void {
  sound(san.endsWith('+') ? 'check' : san.includes('x') ? 'capture' : 'move');
}
