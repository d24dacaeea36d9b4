/** The projector's sounds, synthesised as they are played. */

import { stepOf } from "../common/screens.js";
import { recall, remember } from "../common/storage.js";

/** @import { HostView } from "types/party/pages.d.ts" */

/**
 * @typedef {[start: number, semitones: number, length: number][]} Cue in seconds, and from the C
 * above middle C
 */

const C5_HZ = 523.25;
const VOLUME = 0.12;
const SCALE = [0, 2, 4, 7, 9, 12];
const LAST_SECONDS = 5;

/** @type {Record<string, Cue>} */
const CUES = {
  question: [[0, -5, 0.15], [0.1, 0, 0.3]],
  options: [[0, 7, 0.1], [0.07, 12, 0.35]],
  second: [[0, -5, 0.08]],
  reveal: [[0, 0, 0.5], [0.08, 4, 0.5], [0.16, 7, 0.5], [0.24, 12, 0.8]],
  // In step with the podium's three risers.
  podium: [
    [0.2, -5, 0.6],
    [0.2, -1, 0.6],
    [1.1, -3, 0.6],
    [1.1, 2, 0.6],
    [1.9, 7, 0.12],
    [2.03, 7, 0.12],
    [2.16, 7, 0.12],
    [2.3, 0, 1.8],
    [2.3, 4, 1.8],
    [2.3, 12, 1.8],
  ],
};

/** A browser allows sound only after a press. @type {AudioContext | undefined} */
let audio;
for (const press of ["click", "keydown"]) {
  addEventListener(press, () => audio ??= new AudioContext(), { capture: true });
}

export const isMuted = () => recall("muted") === "true";
export const toggleSound = () => remember("muted", String(!isMuted()));

/** @param {Cue} cue */
function play(cue) {
  if (!audio || isMuted()) return;
  for (const [delay, semitones, length] of cue) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, {
      type: "triangle",
      frequency: C5_HZ * 2 ** (semitones / 12),
    });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.01)
      .exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

let last = { step: "", cue: "", guests: Infinity };

/**
 * Play whatever a new view calls for.
 * @param {HostView} view
 */
export function playCues({ screen, guests, over }) {
  const shown = ("poll" in screen && screen.poll) || screen;
  const answering = shown.type === "question" && shown.question.options.length > 0;
  const now = {
    step: stepOf(shown),
    cue: over ? "podium" : answering ? "options" : shown.type,
    guests: guests.length,
  };
  if (now.step !== last.step || now.cue !== last.cue) play(CUES[now.cue] ?? []);
  else if (screen.type === "lobby" && now.guests > last.guests) {
    play([[0, SCALE[now.guests % SCALE.length], 0.2]]);
  }
  last = now;
}

addEventListener("second", (event) => {
  const seconds = /** @type {CustomEvent<number>} */ (event).detail;
  if (last.cue === "options" && seconds > 0 && seconds <= LAST_SECONDS) play(CUES.second);
});
